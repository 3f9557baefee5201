import { checkRules, contradictionsOf, type Contradiction, type Settings } from '@/lib/engine';
import { line } from '@/lib/language/speaker';
import { DEFAULT_PRESET, PRESETS } from '../settings/presets';
import { LIMITS, PRESET_SETS, isOversized, type RuleSet } from '../rule-set';
import { SETTING_KEYS, settingOf, withSetting, type SettingKey, type SettingValue } from '../settings/with-setting';
import { clausesOf, dateOf, namesOf, penaltiesOf, signalsOf } from './extras';
import { readKeys } from './keys';
import { Refused, refuse, shown, type FileProblem } from './problem';
import { sealOf } from './seal';
import { SETTING_READERS, presetOf } from './setting-readers';
import { fold } from './spelling';
import type { Entry, Tree } from './tree';
import { entriesOf, ownText, wholeNumber, word } from './values';

export const FILE_FORMAT = 1;

/** The settings that take part in each contradiction; the likeliest culprit first. */
const INVOLVED: Record<Contradiction['code'], SettingKey[]> = {
  'kritische-not-in-deck': ['kritische', 'deck'],
  'kritische-twice': ['kritische'],
  'blind-partners-bound': ['follow.who', 'announce', 'follow.when'],
  'max-below-gespannt-value': ['bidding.max', 'gespannt.value', 'gespannt.effect'],
};

type Given = Partial<Omit<RuleSet, 'rules' | 'decided'>> & {
  values: Map<SettingKey, SettingValue>;
  inherited?: Given;
  seal?: string;
};

function checkFormat(entry: Entry): void {
  const written = word(entry);
  if (/^\d/.test(written) && Number.parseFloat(written.replace(',', '.')) > FILE_FORMAT)
    refuse(entry, 'newer', { text: shown(written), known: FILE_FORMAT });
  if (wholeNumber(written) !== FILE_FORMAT)
    refuse(entry, 'unknown-value', { text: shown(written), values: FILE_FORMAT });
}

/** The club's names help to read its cards. A fault in them is reported in its turn. */
function namesAmong(entries: Entry[]): RuleSet['names'] {
  const entry = entries.find(({ key }) => fold(key) === 'names');
  try {
    return entry ? namesOf(entry) : {};
  } catch {
    return {};
  }
}

function givenIn(entries: Entry[]): { given: Given; places: Map<string, Entry> } {
  const given: Given = { values: new Map() };
  const names = namesAmong(entries);
  const places = readKeys(entries, (entry) => {
    switch (entry.key) {
      case 'format':
        return;
      case 'name':
        return (given.name = entry.value.kind === 'empty' ? '' : ownText(entry));
      case 'base':
        return (given.base = presetOf(entry));
      case 'date':
        return (given.date = dateOf(entry));
      case 'penalties':
        return (given.penalties = penaltiesOf(entry));
      case 'signals':
        return (given.signals = signalsOf(entry));
      case 'names':
        return (given.names = namesOf(entry));
      case 'clauses':
        return (given.clauses = clausesOf(entry));
      case 'seal':
        return (given.seal = word(entry));
      case 'inherited':
        return (given.inherited = givenIn(entriesOf(entry, ['base', 'deck', '…'])).given);
      default:
        return given.values.set(entry.key as SettingKey, SETTING_READERS[entry.key as SettingKey](entry, names));
    }
  });
  return { given, places };
}

function contradictionProblem(
  { code, ...facts }: Contradiction,
  settings: Settings,
  places: Map<string, Entry>,
): FileProblem {
  const involved = INVOLVED[code];
  const key = involved.find((setting) => places.has(setting)) ?? involved[0];
  const others = involved.filter((other) => other !== key).map((other) => `${other}: ${settingOf(settings, other)}`);
  const advice =
    code === 'blind-partners-bound'
      ? [line('file.bind-announcers')]
      : others.length > 0
        ? [line('file.along-with', { others })]
        : [];
  return { code, key, line: places.get(key)?.line, cause: [line(`refusal.${code}`, facts), ...advice] };
}

export function resolve(tree: Tree): RuleSet {
  if (tree.kind === 'empty') refuse({}, 'empty');
  if (tree.kind !== 'map') refuse({ line: tree.line }, 'no-key');
  // A newer file may hold anything, so its version is the only thing worth saying about it.
  const format = tree.entries.find(({ key }) => fold(key) === 'format');
  if (format) checkFormat({ ...format, key: 'format' });

  const { given, places } = givenIn(tree.entries);
  const { values, inherited, seal = inherited?.seal, date, base = DEFAULT_PRESET, ...extras } = given;
  const settings = [...values].reduce<Settings>((all, [key, value]) => withSetting(all, key, value), PRESETS[base]);
  const contradictions = contradictionsOf(settings).map((found) => contradictionProblem(found, settings, places));
  if (contradictions.length > 0) throw new Refused(contradictions);

  // An export lists what it took from the preset. That holds for as long as nobody changes the value or the preset.
  const isInherited = (key: SettingKey): boolean =>
    inherited?.values.has(key) === true &&
    String(values.get(key)) ===
      String(inherited.base === base ? inherited.values.get(key) : settingOf(PRESETS[base], key));
  const decided = SETTING_KEYS.filter((key) => values.has(key) && !isInherited(key));
  const set = { ...PRESET_SETS[base], ...extras, rules: checkRules(settings), decided };
  if (isOversized(set)) refuse({}, 'oversized', LIMITS);
  // An export that was edited by hand, but not in its date, is no longer of that day.
  const isStale = seal?.startsWith(`${date}/`) && seal !== sealOf({ ...set, date });
  return date && !isStale ? { ...set, date } : set;
}
