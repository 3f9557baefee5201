import shared from '@/content/glossary.json';
import { GRAMMARS, LOCALES, type Locale } from '@/lib/language';
import { TEXTS } from '@/lib/language/catalog';
import type { GlossaryEntry } from './search';

export function glossaryIn(locale: Locale): GlossaryEntry[] {
  const article = new RegExp(`^(${GRAMMARS[locale].search.articles.join('|')}) `);
  const headword = ({ term }: GlossaryEntry): string => term.replace(article, '');
  return shared
    .map(({ id, also = [], forms = [] }) => {
      const { term, text } = TEXTS[locale].glossary[id];
      return { id, also, term, text, foundBy: [...LOCALES.map((each) => TEXTS[each].glossary[id].term), ...forms] };
    })
    .sort((a, b) => headword(a).localeCompare(headword(b), locale));
}

/** The words and tokens that open an entry in a lesson, each with that entry's id. */
export const termsIn = (locale: Locale): Map<string, string> =>
  new Map(shared.flatMap(({ id }) => (TEXTS[locale].glossary[id].inLessons ?? []).map((word) => [word, id] as const)));
