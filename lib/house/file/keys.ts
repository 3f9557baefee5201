import type * as z from 'zod/mini';
import WORDS from '@/content/house-file.json';
import {
  DEFAULT_PENALTY,
  PENALTY_MODES,
  PENALTY_SEQUELS,
  SETTINGS,
  SETTING_KEYS,
  type SettingKey,
  type SettingRange,
} from '@/lib/engine';
import { NAME_KEYS } from '@/lib/language/name-keys';
import { PATTERNS } from '@/lib/storage/patterns';
import { PENALTY_POINTS, ROW_SCHEMAS, type RuleSet } from '../rule-set';
import { PRESET_IDS } from '../settings/presets';
import { MODE_KEYS, MODE_RANGES, USUAL_MODE } from '../tournament-mode';
import { kritischeOf } from './cards';
import { isEmpty, type Entry } from './parse';
import { readEach, refuse, shown } from './problem';
import { fold, nearest, spellings } from './spelling';
import { claim, dateOf, fieldsIn, itemsOf, ownText, phrasesOf, recordOf, valueIn, word, type Readers } from './values';

const [penaltySchema, signalSchema, clauseSchema] = ROW_SCHEMAS;

function rowOf(entry: Entry, schema: z.ZodMiniType, readers: Readers, defaults = {}): unknown {
  const { data, error } = schema.safeParse({ ...defaults, ...recordOf(entry, readers) });
  return error ? refuse(entry, 'missing', { field: String(error.issues[0].path[0]) }) : data;
}

/** With no default to fall back on, a heading with nothing under it can only mean "none". */
const optionalItems = (entry: Entry): Entry[] => (isEmpty(entry) ? [] : itemsOf(entry));

function replaces(entry: Entry): SettingKey {
  const [written, known] = [word(entry), spellings(SETTING_KEYS)];
  const meant = SETTING_KEYS.find((key) => key.split('.').map(fold).includes(fold(written))) ?? nearest(written, known);
  return known.get(fold(written)) ?? refuse(entry, 'no-setting', { text: shown(written) }, meant);
}

const PENALTY: Readers = {
  offence: ownText,
  points: (entry) => valueIn(PENALTY_POINTS, entry),
  mode: (entry) => valueIn({ oneOf: PENALTY_MODES }, entry),
  then: (entry) => valueIn({ oneOf: PENALTY_SEQUELS }, entry),
  usual: ownText,
};

function valueOrListIn(range: SettingRange, entry: Entry): unknown {
  if (!range.listOf) return valueIn(range, entry);
  const items = phrasesOf(entry).flatMap(({ item, words }) => words.map((text) => ({ ...item, text })));
  return [...new Set(items.map((item) => valueIn({ oneOf: range.listOf }, item)))];
}

const MODE: Readers = Object.fromEntries(
  MODE_KEYS.map((key) => [key, (entry: Entry) => valueOrListIn(MODE_RANGES[key], entry)]),
);

const namesOf = (entry: Entry): RuleSet['names'] =>
  optionalItems(entry).length === 0 ? {} : recordOf(entry, Object.fromEntries(NAME_KEYS.map((key) => [key, ownText])));

/** Every key that is no setting. */
const READERS: Readers = {
  format: word,
  name: (entry) => (isEmpty(entry) ? '' : ownText(entry)),
  base: (entry) => valueIn({ oneOf: PRESET_IDS }, entry),
  date: dateOf,
  pattern: (entry) => valueIn({ oneOf: PATTERNS }, entry),
  penalties: (entry) =>
    readEach(itemsOf(entry), (item) => rowOf(item, penaltySchema, PENALTY, { ...DEFAULT_PENALTY, points: undefined })),
  signals: (entry) =>
    readEach(optionalItems(entry), (item) => rowOf(item, signalSchema, { sign: ownText, means: ownText })),
  names: namesOf,
  dialect: (entry) => valueIn({ oneOf: [true, false] }, entry),
  clauses: (entry) =>
    readEach(
      optionalItems(entry).filter((item) => !isEmpty(item)),
      (item) => (item.fields ? rowOf(item, clauseSchema, { text: ownText, replaces }) : { text: ownText(item) }),
    ),
  tournament: (entry) => ({ ...USUAL_MODE, ...recordOf(entry, MODE) }),
  inherited: (entry) => readKeys(fieldsIn(entry, ['base', 'deck', '…'])).given,
  seal: word,
};

/** The club's names help to read its cards. A fault in them is reported in its turn. */
function namesAmong(fields: Entry[]): RuleSet['names'] {
  try {
    return namesOf(fields.find(({ key }) => fold(key) === 'names') ?? { key: '' });
  } catch {
    return {};
  }
}

const settingIn = (entry: Entry, fields: Entry[]): unknown =>
  entry.key === 'kritische'
    ? kritischeOf(entry, namesAmong(fields))
    : valueOrListIn(SETTINGS[entry.key as SettingKey], entry);

const keysIn = (group: string): string[] =>
  SETTING_KEYS.filter((key) => key.startsWith(`${group}.`)).map((key) => key.slice(group.length + 1));

const ALL_KEYS = [...Object.keys(READERS), ...SETTING_KEYS.map((key) => key.split('.')[0]), ...SETTING_KEYS];
const KEYS = spellings(ALL_KEYS, WORDS.keys);
/** Not accepted, but enough to tell what was meant: German words, and a group's key that lost its indentation. */
const HINTS = new Map([
  ...SETTING_KEYS.map((key) => [fold(key.replace(/.*\./, '')), key] as const),
  ...spellings(ALL_KEYS, WORDS.hints),
]);

/** What a file says, and where, by proper key. `gespannt.within` may be nested or written with its dot. */
export function readKeys(fields: Entry[]): { given: Record<string, unknown>; places: Map<string, Entry> } {
  const given: Record<string, unknown> = {};
  const places = new Map<string, Entry>();
  function visit(field: Entry, group?: string): void {
    const written = { ...field, key: group ? `${group}.${field.key}` : field.key };
    const key = fold(field.key) && KEYS.get(fold(written.key));
    if (!key && !group) refuse(field, 'unknown-key', {}, nearest(field.key, HINTS));
    if (!key) {
      const keys = keysIn(String(group));
      if (KEYS.has(fold(field.key))) refuse(written, 'not-in-group', { group: String(group) });
      refuse(written, 'unknown-field', { keys: keys.join(', ') }, nearest(field.key, spellings(keys)));
    }
    const entry = claim(places, { ...field, key });
    if (keysIn(key).length > 0) readEach(fieldsIn(entry, keysIn(key)), (inner) => visit(inner, key));
    else given[key] = key in READERS ? READERS[key](entry) : settingIn(entry, fields);
  }
  readEach(fields, (field) => visit(field));
  return { given, places };
}
