import { DEFAULT_PENALTY } from '@/lib/engine';
import { applies, keepableRoles } from '@/lib/house/settings/applies';
import { clausesOf, hasSentence, type Clause } from '@/lib/house/clauses';
import { isUsual, type HousePenalty, type RuleSet } from '@/lib/house/rule-set';
import { settingLine } from '@/lib/house/settings/sentences';
import { settingOf, type SettingKey } from '@/lib/house/settings/with-setting';
import { line, type Line, type MessageKey, type Speaker } from '@/lib/language';
import { TOPICS, pointsOf, type Topic } from './outline';

/** Who says so: the game everywhere, the preset, the club, or this project where sources are silent or disagree. */
export type Source = 'game' | 'preset' | 'club' | 'ours';

export type SheetRow = { source: Source; setting?: SettingKey } & ({ line: Line } | { clause: Clause });

export const clausesFor = (set: RuleSet, key: SettingKey): Clause[] =>
  clausesOf(set).filter(({ replaces }) => replaces === key);

export const isReplaced = (set: RuleSet, key: SettingKey): boolean => clausesFor(set, key).length > 0;

// A beginner need not read about each extra that is not played, unless the club ruled it out itself.
const EXTRAS: readonly SettingKey[] = [
  'guter',
  'schoenere',
  'schlagwechsel',
  'schlecken',
  'maschine',
  'schneiderDouble',
  'bidding.lastTrickLimit',
];

/** The setting that this one only fine-tunes. */
function parentOf(key: SettingKey): SettingKey | null {
  if (key.startsWith('follow.')) return 'follow.when';
  return ['gespannt.value', 'gespannt.minLead', 'gespannt.trailingMayBid'].includes(key) ? 'gespannt.effect' : null;
}

const keepsNothing = ({ rules }: RuleSet): boolean =>
  !keepableRoles(rules).some((role) => rules.follow.mayKeep.includes(role));

function isWorthSaying(set: RuleSet, key: SettingKey): boolean {
  if (!hasSentence(set.rules, key)) return false;
  if (set.decided.includes(key)) return true;
  const parent = parentOf(key);
  // The preset's fine print belongs to the preset's rule, and could contradict the club's.
  if (parent && isReplaced(set, parent)) return false;
  // That nothing may be kept back goes without saying, and a club's clause on following may well make an exception.
  if (key === 'follow.mayKeep' && keepsNothing(set))
    return !clausesOf(set).some(({ replaces }) => replaces?.startsWith('follow.'));
  if (key === 'gespannt.minLead') return set.rules.gespannt.minLead > 1;
  return !EXTRAS.includes(key) || settingOf(set.rules, key) !== false;
}

function sourceOf({ decided, rules }: RuleSet, key: SettingKey): Source {
  if (decided.includes(key)) return 'club';
  const sourcesDisagree = key === 'follow.kritischRechte' || key === 'follow.mayKeep';
  return sourcesDisagree || (key === 'gespannt.trailingMayBid' && !rules.gespannt.trailingMayBid) ? 'ours' : 'preset';
}

function settingRows(set: RuleSet, setting: SettingKey): SheetRow[] {
  if (isReplaced(set, setting)) return clausesFor(set, setting).map((clause) => ({ source: 'club', setting, clause }));
  if (!isWorthSaying(set, setting)) return [];
  const said = applies(set.rules, setting)
    ? settingLine(set.rules, setting)
    : line('setting.gespannt.mayCounter', { value: false });
  return [{ source: sourceOf(set, setting), setting, line: said }];
}

export const rowsOf = (set: RuleSet, topic: Topic): SheetRow[] =>
  pointsOf(set.rules, topic).flatMap((point): SheetRow[] => {
    if (typeof point === 'string') return settingRows(set, point);
    if (point.leansOn.some((key) => isReplaced(set, key))) return [];
    return [{ source: point.ours ? 'ours' : 'game', line: point.line }];
  });

export const allRowsOf = (set: RuleSet): SheetRow[] => TOPICS.flatMap((topic) => rowsOf(set, topic));

export const topicOf = (set: RuleSet, key: SettingKey): Topic | undefined =>
  TOPICS.find((topic) => pointsOf(set.rules, topic).includes(key));

const CRIB_LINES: readonly MessageKey[] = [
  'setting.announce',
  'sheet.rule.tricks',
  'setting.follow.when',
  'setting.follow.who',
  'setting.follow.mayKeep',
  'setting.follow.linkeAllowed',
  'setting.follow.endsAfterKritisch',
  'sheet.rule.raise',
  'setting.gespannt.within',
  'setting.gespannt.mayCounter',
  'setting.gespannt.effect',
  'setting.gespannt.value',
  'setting.gespannt.minLead',
  'setting.target',
];
const PICTURED: readonly SettingKey[] = ['deck', 'kritische', 'guter', 'weli'];

/** The few entries that a beginner needs during a game, with the clauses that stand in for them or for the picture. */
export function cribRowsOf(set: RuleSet): SheetRow[] {
  const { follow, gespannt } = set.rules;
  const changesNothing: Partial<Record<SettingKey, boolean>> = {
    'follow.mayKeep': keepsNothing(set),
    'follow.linkeAllowed': !follow.linkeAllowed,
    'follow.endsAfterKritisch': !follow.endsAfterKritisch,
    'gespannt.effect': gespannt.effect === 'none',
    'gespannt.minLead': gespannt.minLead <= 1,
  };
  return allRowsOf(set).filter(({ setting, ...entry }) => {
    if ('line' in entry) return CRIB_LINES.includes(entry.line.key) && !(setting && changesNothing[setting]);
    return PICTURED.some((key) => key === setting) || CRIB_LINES.some((key) => key === `setting.${setting}`);
  });
}

export const penaltiesOf = ({ penalties }: Pick<RuleSet, 'penalties'>, { t }: Speaker): HousePenalty[] =>
  penalties ??
  [t('sheet.offence.misdeal'), t('sheet.offence.early-look')].map((offence) => ({
    offence,
    ...DEFAULT_PENALTY,
    usual: offence,
  }));

export const penaltySource = (penalty: HousePenalty): Source => (isUsual(penalty) ? 'preset' : 'club');

export const penaltyLine = ({ points, mode, then }: HousePenalty): Line =>
  line('sheet.penalty', {
    kind: points === 0 ? 'free' : mode,
    stake: points === 'stake',
    points: points === 'stake' ? 0 : points,
    then: then.replace('-', ''),
  });
