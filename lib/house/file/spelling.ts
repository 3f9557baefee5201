import { distance } from 'fastest-levenshtein';

const LONGEST_WORD = 200;
const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };

/** What is left of a word without letter case, umlauts, quotes, spaces and punctuation. */
export const fold = (text: string): string =>
  text
    .slice(0, LONGEST_WORD)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => SPELLED_OUT[letter])
    .replace(/[^\p{L}\p{N}?!<>]/gu, '');

/** Looks a value up by its own name or by one of its other spellings, which are given with spaces between them. */
export const spellings = <Value extends string | boolean>(
  values: readonly Value[],
  others: Partial<Record<string, string>> = {},
): Map<string, Value> =>
  new Map(
    values.flatMap((value) =>
      `${value} ${others[`${value}`] ?? ''}`
        .trim()
        .split(' ')
        .map((word) => [fold(word), value]),
    ),
  );

/** The value whose spelling is nearest, if any is near enough to have been meant. */
export function nearest(text: string, known: ReadonlyMap<string, string | boolean>): string | undefined {
  const word = fold(text.slice(0, 40));
  const near = Array.from(known, ([spelling, value]) => ({ value, spelling, steps: distance(word, spelling) })).filter(
    ({ spelling, steps }) => steps <= Math.ceil(word.length / 3) || (word.length > 3 && spelling.startsWith(word)),
  );
  return near.toSorted((a, b) => a.steps - b.steps)[0]?.value.toString();
}

const WRAPPED = [
  /^[„“”"]([^„“”"]*)[“”"]$/,
  /^[‚‘’]([^‚‘]*)[‘’]$/,
  /^[«»‹›]([^«»‹›]*)[«»‹›]$/,
  /^„((?:[^„“]|„[^„“]*“)*)“$/,
];

/** Takes off the quotes that a word processor made of straight ones. „Maxi“ sticht „Belli“ keeps its own. */
export const unwrapped = (text: string): string =>
  WRAPPED.map((quotes) => quotes.exec(text)?.[1]).find((inner) => inner !== undefined) ?? text;

/** Evens out what no editor shows. The writer escapes every character that this would change. */
export const evenedOut = (text: string): string =>
  text
    .replace(/\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    // Letter by letter: normalising an endless run of accents at once takes quadratic time.
    .replace(/\P{M}\p{M}{1,4}/gu, (letter) => letter.normalize('NFC'));
