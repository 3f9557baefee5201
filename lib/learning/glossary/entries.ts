import glossary from '@/content/glossary.json';
import { LOCALES, type Locale } from '@/lib/language';
import type { GlossaryEntry } from './search';

const headword = ({ term }: GlossaryEntry): string => term.replace(/^(der|die|das) /, '');

export const glossaryIn = (locale: Locale): GlossaryEntry[] =>
  glossary
    .map((entry) => {
      const {
        id,
        also,
        forms = [],
        [locale]: { term, text },
      } = entry;
      return { id, also, term, text, foundBy: [...LOCALES.map((each) => entry[each].term), ...forms] };
    })
    .sort((a, b) => headword(a).localeCompare(headword(b), locale));

/** The words and noun tokens that open an entry in a lesson, each with that entry's id. */
export const termsIn = (locale: Locale): Map<string, string> =>
  new Map(glossary.flatMap(({ id, [locale]: { inLessons } }) => inLessons.map((word) => [word, id] as const)));
