import * as z from 'zod/mini';
import WORDS from '@/content/house-file.json';
import { isInRange, type Card, type SettingKey, type SettingRange, type ValueOfSetting } from '@/lib/engine';
import { isEmpty, type Entry } from './parse';
import { readEach, refuse, shown } from './problem';
import { fold, nearest, spellings } from './spelling';

type WordIn<Value> = Exclude<Extract<Value extends readonly (infer Item)[] ? Item : Value, string>, Card>;
/** Every word that a setting can be needs its entry, if only an empty one. */
const VALUE_WORDS = WORDS.values satisfies Record<WordIn<ValueOfSetting<SettingKey>>, string>;
const NONE = spellings(['none'], VALUE_WORDS);

export const text = (entry: Entry): string => entry.text ?? refuse(entry, isEmpty(entry) ? 'no-value' : 'not-single');

/** The club's own words, of which nothing may go missing unnoticed. */
export const ownText = (entry: Entry): string => (entry.isCut ? refuse(entry, 'needs-quotes') : text(entry));

/** A text that must say something. */
export const word = (entry: Entry): string => text(entry).trim() || refuse(entry, 'no-value');

const saysNone = ({ text: said = '' }: Entry): boolean => NONE.has(fold(said)) || /^\s*[-–—0]\s*$/.test(said);

/** `1.000` is left out: it is one to some and a thousand to others. */
export function wholeNumber(written: string): number {
  const number = /^['+]?(\d{1,16})(?:[.,]00?)? ?(?:punkte?|points?|striche?|karten|cards|blatt)?$/i;
  return Number(number.exec(written.slice(0, 40).normalize('NFKC'))?.[1]);
}

/** A number, yes or no, or a word in any of its spellings. */
export function valueIn(range: SettingRange, entry: Entry): string | number | boolean {
  const [written, { oneOf = [], least, most = Infinity }] = [word(entry), range];
  if (isInRange(wholeNumber(written), range)) return wholeNumber(written);
  const known = spellings(
    oneOf.filter((value) => typeof value !== 'number'),
    VALUE_WORDS,
  );
  // Folding would make a yes of -1.
  const value = /^[-−]\d|^\d[.,]/.test(written) ? undefined : known.get(fold(written));
  if (value !== undefined) return value;
  const facts = { text: shown(written), least: least ?? 0, most, values: oneOf.join(', '), words: oneOf.join(', ') };
  if (String(oneOf) === 'true,false') refuse(entry, 'not-yes-or-no', facts);
  const numeric = known.size > 0 ? 'not-number-or-word' : most < Infinity ? 'not-between' : 'not-from';
  refuse(entry, least === undefined ? 'unknown-value' : numeric, facts, nearest(written, known));
}

/** 2026-12-24 or 24.12.2026. With slashes nobody knows which is the month. */
export function dateOf(entry: Entry): string {
  const written = word(entry);
  const [, day, month, year] = /^(\d\d?)\. ?(\d\d?)\. ?(\d{4})$/.exec(written) ?? [];
  const date = year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : written.replace(/[T ]00:00.*/, '');
  return z.iso.date().safeParse(date).success ? date : refuse(entry, 'not-date', { text: shown(written) });
}

/** A single item needs no list around it. */
export function itemsOf(entry: Entry): Entry[] {
  if (isEmpty(entry)) refuse(entry, 'no-list');
  if (saysNone(entry)) return [];
  return entry.items?.map((item) => ({ ...item, key: entry.key, line: item.line ?? entry.line })) ?? [entry];
}

/** The parts of a list, however they are set apart, each as its words without articles. */
export function phrasesOf(entry: Entry): { item: Entry; words: string[] }[] {
  const items = itemsOf(entry);
  if (items.length === 1 && saysNone(items[0])) return [];
  return items.flatMap((item) =>
    (text(item).trim() || refuse(item, 'no-list'))
      .split(/[,;/|+&>\n]|\b(?:und|and)\b/i)
      .filter((part) => part.trim())
      .map((part) => ({ item: { ...item, text: part.trim() }, words: withoutArticles(part) })),
  );
}

export const withoutArticles = (written: string): string[] =>
  written.split(/\s+/).filter((each) => !/^(|der|die|das|den|the|of)$/.test(fold(each)));

export const fieldsIn = (entry: Entry, keys: readonly string[]): Entry[] =>
  entry.fields ?? refuse(entry, 'not-group', { keys: keys.join(', ') });

/** Notes where a key stands, and refuses it the second time. */
export function claim(seen: Map<string, Entry>, entry: Entry): Entry {
  const first = seen.get(entry.key);
  if (first) refuse(entry, first.line ? 'twice-since' : 'twice', { first: first.line ?? 0 });
  seen.set(entry.key, entry);
  return entry;
}

export type Readers = Record<string, (entry: Entry) => unknown>;

/** A map with a closed set of keys, each read in its own way. They come out in the readers' order. */
export function recordOf(entry: Entry, readers: Readers): object {
  const [keys, seen] = [Object.keys(readers), new Map<string, Entry>()];
  const known = spellings(keys, WORDS.fields);
  const fields = readEach(fieldsIn(entry, keys), (field) => {
    const key = known.get(fold(field.key));
    const named = { ...field, key: `${entry.key}.${key ?? field.key}` };
    if (!key) refuse(named, 'unknown-field', { keys: keys.join(', ') }, nearest(field.key, known));
    return [key, readers[key](claim(seen, named))] as const;
  });
  return Object.fromEntries(fields.toSorted(([a], [b]) => keys.indexOf(a) - keys.indexOf(b)));
}
