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
export function spellings<Value extends string>(
  values: readonly Value[],
  others: Partial<Record<Value, string>> = {},
): Map<string, Value> {
  return new Map(
    values.flatMap((value) => [value, ...(others[value]?.split(' ') ?? [])].map((word) => [fold(word), value])),
  );
}

/** The value whose spelling is nearest, if any is near enough to have been meant. */
export function nearest(text: string, known: ReadonlyMap<string, string>): string | undefined {
  const word = fold(text.slice(0, 40));
  const near = [...known]
    .map(([spelling, value]) => ({ value, spelling, steps: distance(word, spelling) }))
    .filter(
      ({ spelling, steps }) => steps <= Math.ceil(word.length / 3) || (word.length > 3 && spelling.startsWith(word)),
    );
  return near.toSorted((a, b) => a.steps - b.steps)[0]?.value;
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
