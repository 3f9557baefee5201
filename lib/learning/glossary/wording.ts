import { GRAMMARS, tokenWriter, type Locale, type Names } from '@/lib/language';
import { DIALECTS, DIALECT_NAMES, type Dialect } from '@/lib/language/dialects';

interface Entry {
  id: string;
  term: string;
  text: string;
  /** Further words for the same thing, which no preset speaks. */
  also: string[];
  /** Not shown: the term in every language and dialect, and forms that no ending explains. */
  foundBy: string[];
}

export interface GlossaryEntry extends Entry {
  /** The German words of the dialects that say otherwise than the reader, each word once. */
  elsewhere: { word: string; dialects: Dialect[] }[];
}

/** As the build hands it to a page: its term and its text still hold their tokens. */
export interface BuiltEntry extends Entry {
  /** The German term. */
  german: string;
}

/** The entries in the reader's words, and in the alphabetical order of those. */
export function wordEntries(entries: readonly BuiltEntry[], locale: Locale, names: Names): GlossaryEntry[] {
  const [write, inGerman] = [tokenWriter(locale, names), tokenWriter('de', names)];
  const writers = DIALECTS.map((dialect) => tokenWriter('de', DIALECT_NAMES[dialect]));
  const article = new RegExp(`^(${GRAMMARS[locale].search.articles.join('|')}) `);
  const headword = ({ term }: Entry): string => term.replace(article, '');
  return entries
    .map(({ german, ...entry }): GlossaryEntry => {
      const [own, words] = [inGerman(german), writers.map((writer) => writer(german))];
      const elsewhere = [...new Set(words)]
        .filter((word) => word !== own)
        .map((word) => ({ word, dialects: DIALECTS.filter((_, index) => words[index] === word) }));
      const term = write(entry.term);
      return { ...entry, term, text: write(entry.text), also: entry.also.filter((word) => word !== own), elsewhere };
    })
    .sort((a, b) => headword(a).localeCompare(headword(b), locale));
}
