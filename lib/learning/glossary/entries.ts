import shared from '@/content/glossary.json';
import { LOCALES, tokenWriter, type Locale } from '@/lib/language';
import { TEXTS } from '@/lib/language/catalog';
import { DIALECT_NAMES } from '@/lib/language/dialects';
import type { BuiltEntry } from './wording';

const WRITERS = LOCALES.flatMap((locale) =>
  Object.values(DIALECT_NAMES).map((names) => ({ locale, write: tokenWriter(locale, names) })),
);

export const glossaryIn = (locale: Locale): BuiltEntry[] =>
  shared.map(({ id, also = [], forms = [] }) => {
    const { term, text } = TEXTS[locale].glossary[id];
    const terms = new Set(WRITERS.map(({ locale: each, write }) => write(TEXTS[each].glossary[id].term)));
    return { id, also, term, text, german: TEXTS.de.glossary[id].term, foundBy: [...terms, ...forms] };
  });

/** The words and tokens that open an entry in a lesson, each with that entry's id. */
export const termsIn = (locale: Locale): Map<string, string> =>
  new Map(shared.flatMap(({ id }) => (TEXTS[locale].glossary[id].inLessons ?? []).map((word) => [word, id] as const)));
