import { GRAMMARS, type Locale } from '@/lib/language/locale';

/** The day on the reader's own calendar, such as 2026-12-24. */
export const dayOf = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const today = (): string => dayOf(Date.now());

export const longDate = (day: string, locale: Locale): string =>
  new Date(`${day}T12:00`).toLocaleDateString(GRAMMARS[locale].region, { dateStyle: 'long' });

export const moment = (time: number, locale: Locale): string =>
  new Date(time).toLocaleString(GRAMMARS[locale].region, { dateStyle: 'short', timeStyle: 'medium' });
