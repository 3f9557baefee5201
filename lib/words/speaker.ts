import { IntlMessageFormat } from 'intl-messageformat';
import type { MessageKey, Messages } from './catalog';
import type { Locale } from './locale';
import { NOUNS, expandNouns, type Nouns } from './nouns';

/** A list is joined with "and"; its items may be noun tokens such as `[HK:nom]`. */
export type Values = Record<string, string | number | boolean | readonly string[]>;

/** A sentence that has no language yet. */
export interface Line {
  key: MessageKey;
  values?: Values;
}

export const line = (key: MessageKey, values?: Values): Line => ({ key, values });

export interface Speaker {
  locale: Locale;
  t: (key: MessageKey, values?: Values) => string;
  /** Lines as one paragraph. */
  say: (lines: Line | readonly Line[]) => string;
  /** The name of a card, suit, rank or game word. */
  name: (id: string) => string;
}

export function createSpeaker(locale: Locale, messages: Messages, nouns: Nouns = NOUNS[locale]): Speaker {
  const formats = new Map<MessageKey, IntlMessageFormat>();
  const lists = new Intl.ListFormat(locale === 'en' ? 'en-GB' : locale);

  function t(key: MessageKey, values: Values = {}): string {
    const message = messages[key];
    if (message === undefined) throw new Error(`The message "${key}" is not loaded`);
    const format = formats.get(key) ?? new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
    formats.set(key, format);
    const plain = Object.entries(values).map(([name, value]) => {
      if (typeof value === 'object') return [name, lists.format(value)];
      return [name, typeof value === 'boolean' ? String(value) : value];
    });
    return expandNouns(locale, nouns, String(format.format(Object.fromEntries(plain))));
  }

  return {
    locale,
    t,
    say: (lines) =>
      [lines]
        .flat()
        .map(({ key, values }) => t(key, values))
        .join(' '),
    name: (id) => expandNouns(locale, nouns, `[${id}]`),
  };
}
