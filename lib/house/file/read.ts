import {
  SETTING_KEYS,
  contradictionsOf,
  settingOf,
  withSetting,
  type Contradiction,
  type SettingKey,
  type SettingValue,
  type Settings,
} from '@/lib/engine';
import { line } from '@/lib/language/speaker';
import { LIMITS, PRESET_SETS, isOversized, ruleSetSchema, type RuleSet } from '../rule-set';
import { DEFAULT_PRESET, PRESETS, type PresetId } from '../settings/presets';
import { decodeText } from './decode';
import { readKeys } from './keys';
import { MAX_FILE_BYTES, entryOfObject, isEmpty, parse, type Entry } from './parse';
import { Refused, problemAt, refuse, shown, type FileProblem } from './problem';
import { evenedOut, fold } from './spelling';
import { wholeNumber, word } from './values';
import { FILE_FORMAT, sealOf } from './write';

/** The settings that take part in each contradiction; the likeliest culprit first. */
const INVOLVED: Record<Contradiction['code'], SettingKey[]> = {
  'kritische-not-in-deck': ['kritische', 'deck'],
  'kritische-twice': ['kritische'],
  'blind-partners-bound': ['follow.who', 'announce', 'follow.when'],
  'max-below-gespannt-value': ['bidding.max', 'gespannt.value', 'gespannt.effect'],
};

type Given = Partial<Record<SettingKey, SettingValue>> & {
  base?: PresetId;
  dialect?: boolean;
  inherited?: Given;
  seal?: string;
};

function problemOf({ code, ...facts }: Contradiction, settings: Settings, places: Map<string, Entry>): FileProblem {
  const key = INVOLVED[code].find((setting) => places.has(setting)) ?? INVOLVED[code][0];
  const others = INVOLVED[code]
    .filter((other) => other !== key)
    .map((other) => `${other}: ${settingOf(settings, other)}`);
  const advice = code === 'blind-partners-bound' ? line('file.bind-announcers') : line('file.along-with', { others });
  const cause = [line(`refusal.${code}`, facts), ...(others.length > 0 ? [advice] : [])];
  return { code, key, line: places.get(key)?.line, cause };
}

function checkFormat(entry: Entry): void {
  const written = word(entry);
  const facts = { text: shown(written), known: FILE_FORMAT, values: FILE_FORMAT };
  if (/^\d/.test(written) && Number.parseFloat(written.replace(',', '.')) > FILE_FORMAT) refuse(entry, 'newer', facts);
  if (wholeNumber(written) !== FILE_FORMAT) refuse(entry, 'unknown-value', facts);
}

function ruleSetOf(file: Entry): RuleSet {
  const fields = file.fields ?? refuse(file, isEmpty(file) ? 'empty' : 'no-key');
  // A newer file may hold anything, so its version is the only thing worth saying about it.
  const format = fields.find(({ key }) => fold(key) === 'format');
  if (format) checkFormat({ ...format, key: 'format' });

  const { given, places }: { given: Given; places: Map<string, Entry> } = readKeys(fields);
  const { base = DEFAULT_PRESET, inherited = {}, seal = inherited.seal } = given;
  const preset = (key: SettingKey): SettingValue => settingOf(PRESETS[base], key);
  const rules = SETTING_KEYS.reduce<Settings>(
    (all, key) => withSetting(all, key, given[key] ?? preset(key)),
    PRESETS[base],
  );
  const contradictions = contradictionsOf(rules).map((found) => problemOf(found, rules, places));
  if (contradictions.length > 0) throw new Refused(contradictions);

  // An export lists what it took from the preset. That holds for as long as nobody changes the value or the preset.
  const isInherited = (key: SettingKey): boolean =>
    key in inherited && String(given[key]) === String(inherited.base === base ? inherited[key] : preset(key));
  const decided = SETTING_KEYS.filter((key) => key in given && !isInherited(key));
  const { date, dialect, ...parsed } = ruleSetSchema.parse({ ...PRESET_SETS[base], ...given, rules, decided });
  // An export that does not mention the region's words is older than they are, and keeps those that it had.
  const speaksDialect = given.inherited ? (given.dialect ?? inherited.dialect) : dialect;
  const set = { ...parsed, ...(speaksDialect && { dialect: true }) };
  if (isOversized(set)) refuse({}, 'oversized', LIMITS);
  // An export that was edited by hand, but not in its date, is no longer of that day.
  const isStale = seal?.startsWith(`${date}/`) && seal !== sealOf({ ...set, date });
  return date && !isStale ? { ...set, date } : set;
}

function textOf(bytes: Uint8Array): string {
  if (bytes.length > MAX_FILE_BYTES) refuse({}, 'too-large');
  const text = evenedOut(decodeText(bytes) ?? refuse({}, 'not-text'));
  // A Mac's own editor saves RTF unless told otherwise.
  return text.startsWith('{\\rtf') ? refuse({}, 'not-text') : text;
}

type Outcome = { set: RuleSet } | { problems: FileProblem[] };

function outcomeOf(read: () => Entry): Outcome {
  try {
    return { set: ruleSetOf(read()) };
  } catch (error) {
    if (error instanceof Refused) return { problems: error.problems };
    return { problems: [problemAt({}, error instanceof RangeError ? 'runaway' : 'unreadable')] };
  }
}

/** YAML or JSON, as people save it. Never throws. */
export const readHouseFile = (bytes: Uint8Array): Outcome => outcomeOf(() => parse(textOf(bytes)));

/** The same for data that is parsed already. Its problems have keys but no lines. */
export const readHouseObject = (value: unknown): Outcome => outcomeOf(() => entryOfObject(value));
