import { DEFAULT_PENALTY, type SettingKey } from '@/lib/engine';
import { applies } from '@/lib/house/settings/applies';
import { keptRoles } from '@/lib/house/settings/conditions';
import { TOPICS, type Topic } from '@/lib/house/settings/definition';
import { DEFINITIONS } from '@/lib/house/settings/definitions';
import { clausesFor, clausesOf, hasSentence, isReplaced, type Clause } from '@/lib/house/clauses';
import { isUsual, type HousePenalty, type RuleSet } from '@/lib/house/rule-set';
import { selector, settingLine } from '@/lib/house/settings/sentences';
import { line, type Line, type MessageKey, type Speaker } from '@/lib/language';
import { pointsOf } from './outline';

/** Who says so: the game everywhere, the preset, the club, or this project where sources are silent or disagree. */
export type Source = 'game' | 'preset' | 'club' | 'ours';

export type SheetRow = { source: Source; setting?: SettingKey } & ({ line: Line } | { clause: Clause });

function isWorthSaying(set: RuleSet, key: SettingKey): boolean {
  if (!hasSentence(set.rules, key)) return false;
  if (set.decided.includes(key)) return true;
  const { refines, unsaid } = DEFINITIONS[key];
  // The preset's fine print belongs to the preset's rule, and could contradict the club's.
  if (refines && isReplaced(set, refines)) return false;
  // That nothing may be kept back goes without saying, and a club's clause on following may well make an exception.
  if (key === 'follow.mayKeep' && keptRoles(set.rules).length === 0)
    return !clausesOf(set).some(({ replaces }) => replaces?.startsWith('follow.'));
  return !unsaid?.(set.rules);
}

function sourceOf({ decided, rules }: RuleSet, key: SettingKey): Source {
  if (decided.includes(key)) return 'club';
  return DEFINITIONS[key].ours?.(rules) ? 'ours' : 'preset';
}

export function settingRows(set: RuleSet, setting: SettingKey): SheetRow[] {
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
    // A club's mode says in its own section who wins.
    if (set.tournament && point.line.key === 'sheet.rule.evening') return [];
    if (point.leansOn.some((key) => isReplaced(set, key))) return [];
    return [{ source: point.ours ? 'ours' : 'game', line: point.line }];
  });

export const allRowsOf = (set: RuleSet): SheetRow[] => TOPICS.flatMap((topic) => rowsOf(set, topic));

const CRIB_STATEMENTS: readonly MessageKey[] = ['sheet.rule.tricks', 'sheet.rule.free-play'];
const PICTURED: readonly SettingKey[] = ['deck', 'kritische', 'guter', 'weli'];

/** The few entries that a beginner needs during a game, with the clauses that stand in for them or for the picture. */
export const cribRowsOf = (set: RuleSet): SheetRow[] =>
  allRowsOf(set).filter(({ setting, ...row }) => {
    if (!setting) return 'line' in row && CRIB_STATEMENTS.includes(row.line.key);
    const { crib } = DEFINITIONS[setting];
    return 'line' in row ? crib?.(set.rules) : crib !== undefined || PICTURED.includes(setting);
  });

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
    then: selector(then),
  });
