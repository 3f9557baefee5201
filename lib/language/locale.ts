import type { Grammar } from './grammar';
import * as grammars from './grammars';

export type Locale = keyof typeof grammars;

export const GRAMMARS: Record<Locale, Grammar> = grammars;
export const LOCALES = (Object.keys(grammars) as Locale[]).sort();

/** The language that is written first, and that the others are checked against. */
export const FIRST_LOCALE = 'de' satisfies Locale;
/** For a reader whose own language is missing. */
export const FALLBACK_LOCALE = 'en' satisfies Locale;

export const isLocale = (text: unknown): text is Locale => LOCALES.some((locale) => locale === text);
