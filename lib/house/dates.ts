import { GRAMMARS, type Locale } from '@/lib/language/locale';

/** The day on the reader's own calendar, such as 2026-12-24. */
export const dayOf = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const today = (): string => dayOf(Date.now());

/** Every date and time that a reader sees, by the conventions of the language's region. */
export const formatTime = (
  time: number,
  locale: Locale,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string => new Date(time).toLocaleString(GRAMMARS[locale].region, style);

export const longDate = (day: string, locale: Locale): string =>
  formatTime(Date.parse(`${day}T12:00`), locale, { dateStyle: 'long' });
