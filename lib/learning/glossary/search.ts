import { GRAMMARS } from '@/lib/language/locale';
import type { GlossaryEntry } from './wording';

// A reader may type a term in any language.
const SEARCHES = Object.values(GRAMMARS).map(({ search }) => search);
const ARTICLES = SEARCHES.flatMap(({ articles }) => articles);
/** Any number of endings: "Gebers" and "Geber" must come to the same stem. */
const STEM = new RegExp(`^(.{3,}?)(?:${[...new Set(SEARCHES.flatMap(({ endings }) => endings))].join('|')})*$`);

/** "Schoenere", "schonere" and "die Schönere?" are one word to someone in a hurry. */
function wordsOf(text: string): string[] {
  const words = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/([aou])e/g, '$1')
    .replaceAll('ß', 'ss')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
  return words.length > 1 && ARTICLES.includes(words[0]) ? words.slice(1) : words;
}

const stemOf = (word: string): string => word.replace(STEM, '$1');
const plain = (text: string): string => wordsOf(text).join(' ');
const stemmed = (text: string): string => wordsOf(text).map(stemOf).join(' ');

/** "aufgeben (give up, go)" is three names. */
const namesOf = ({ term, also, foundBy }: GlossaryEntry): string[] =>
  [term, ...also, ...foundBy].flatMap((name) => name.split(/[(,]/));

const hasStem = (text: string, word: string): boolean => stemmed(text).split(' ').includes(stemOf(word));

/** Entries that are called so come before those that only mention it. */
export function searchGlossary(entries: readonly GlossaryEntry[], query: string): GlossaryEntry[] {
  const [words, wanted, wantedStems] = [wordsOf(query), plain(query), stemmed(query)];
  const called = (fits: (name: string) => boolean): GlossaryEntry[] =>
    entries.filter((entry) => namesOf(entry).some(fits));
  const found = [
    ...called((name) => plain(name) === wanted),
    ...called((name) => stemmed(name) === wantedStems),
    ...called((name) => plain(name).includes(wanted)),
    ...entries.filter(({ text }) => plain(text).includes(wanted)),
  ];
  if (found.length > 0) return [...new Set(found)];
  // Such as "Laub-Ober": each word has its own entry.
  return called((name) => words.some((word) => hasStem(name, word)));
}
