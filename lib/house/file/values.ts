import { printable } from '../text';
import { readEach, refuse, shown } from './problem';
import { fold, nearest, spellings } from './spelling';
import type { Entry } from './tree';

export type Reader<Value> = (entry: Entry) => Value;

const YES = 'true yes y ja j wahr on an ein 1';
export const NO = 'false no n nein falsch off aus 0';
export const NONE = 'none keine kein keiner keins nichts ohne no nein false';
const YES_OR_NO = spellings(['true', 'false'], { true: YES, false: NO });

export function text(entry: Entry): string {
  const { value } = entry;
  if (value.kind === 'empty') refuse(entry, 'no-value');
  return value.kind === 'text' ? value.text : refuse(entry, 'not-single');
}

/** The club's own words, of which nothing may go missing unnoticed. */
export const ownText = (entry: Entry): string =>
  entry.value.kind === 'text' && entry.value.isCut ? refuse(entry, 'needs-quotes') : printable(text(entry));

/** A text that must say something. */
export const word = (entry: Entry): string => text(entry).trim() || refuse(entry, 'no-value');

export const saysNone = ({ value }: Entry): boolean =>
  value.kind === 'text' && (NONE.split(' ').includes(fold(value.text)) || /^\s*[-–—0]\s*$/.test(value.text));

export function flag(entry: Entry): boolean {
  const written = word(entry);
  const answer = /^[-−]\d|\d[.,]/.test(written) ? undefined : YES_OR_NO.get(fold(written));
  return (answer ?? refuse(entry, 'not-yes-or-no', { text: shown(written) })) === 'true';
}

/** `1.000` is left out: it is one to some and a thousand to others. */
export function wholeNumber(written: string): number | undefined {
  const digits = /^['+]?(\d{1,16})(?:[.,]00?)? ?(?:punkte?|points?|striche?|karten|cards|blatt)?$/i.exec(
    written.slice(0, 40).normalize('NFKC'),
  )?.[1];
  return digits && Number.isSafeInteger(Number(digits)) ? Number(digits) : undefined;
}

export function between(least: number, most: number): Reader<number> {
  return (entry) => {
    const number = wholeNumber(word(entry));
    if (number !== undefined && number >= least && number <= most) return number;
    return refuse(entry, 'not-between', { text: shown(word(entry)), least, most });
  };
}

/** A number from `least`, or one of some words. */
export function numberOr<Word extends string>(least: number, words = new Map<string, Word>()): Reader<number | Word> {
  return (entry) => {
    const written = word(entry);
    const number = wholeNumber(written);
    const value = number !== undefined && number >= least ? number : words.get(fold(written));
    const facts = { text: shown(written), least, words: [...new Set(words.values())].join(', ') };
    return value ?? refuse(entry, words.size > 0 ? 'not-number-or-word' : 'not-from', facts, nearest(written, words));
  };
}

export function oneOf<Value extends string>(
  values: readonly Value[],
  others?: Partial<Record<Value, string>>,
): Reader<Value> {
  const known = spellings(values, others);
  return (entry) => {
    const written = word(entry);
    const facts = { text: shown(written), values: values.join(', ') };
    return known.get(fold(written)) ?? refuse(entry, 'unknown-value', facts, nearest(written, known));
  };
}

/** A single item needs no list around it. */
export function itemsOf(entry: Entry): Entry[] {
  const { value } = entry;
  if (value.kind === 'empty') refuse(entry, 'no-list');
  if (saysNone(entry)) return [];
  if (value.kind !== 'list') return [entry];
  return value.items.map((item) => ({ key: entry.key, line: item.line ?? entry.line, value: item }));
}

/** The words of a list, however they are set apart. */
export function wordsOf(entry: Entry): Entry[] {
  const items = itemsOf(entry);
  if (items.length === 1 && saysNone(items[0])) return [];
  return items.flatMap((item) =>
    (text(item).trim() || refuse(item, 'no-list'))
      .split(/[,;/|+&>\n]|\b(?:und|and)\b/i)
      .filter((part) => part.trim())
      .map((part): Entry => ({ ...item, value: { kind: 'text', text: part.trim() } })),
  );
}

export function entriesOf(entry: Entry, keys: readonly string[]): Entry[] {
  const { value } = entry;
  if (value.kind === 'map') return value.entries;
  return refuse(entry, 'not-group', { keys: keys.join(', ') });
}

/** Notes where a key stands, and refuses it the second time. */
export function claim(seen: Map<string, Entry>, entry: Entry): void {
  const first = seen.get(entry.key);
  if (first) refuse(entry, first.line ? 'twice-since' : 'twice', { first: first.line ?? 0 });
  seen.set(entry.key, entry);
}

type Read<Readers extends Record<string, Reader<unknown>>> = { [Key in keyof Readers]?: ReturnType<Readers[Key]> };

/** A map with a closed set of keys, each read in its own way. */
export function fieldsOf<Readers extends Record<string, Reader<unknown>>>(
  entry: Entry,
  readers: Readers,
  others?: Partial<Record<string, string>>,
): Read<Readers> {
  const keys = Object.keys(readers);
  const known = spellings(keys, others);
  const seen = new Map<string, Entry>();
  const fields = readEach(entriesOf(entry, keys), (field) => {
    const key = known.get(fold(field.key));
    const named = { ...field, key: `${entry.key}.${key ?? field.key}` };
    if (!key) refuse(named, 'unknown-field', { keys: keys.join(', ') }, nearest(field.key, known));
    claim(seen, named);
    return [key, readers[key](named)] as const;
  });
  return Object.fromEntries(keys.flatMap((key) => fields.filter(([name]) => name === key))) as Read<Readers>;
}
