import { IntlMessageFormat } from 'intl-messageformat';
import type { Card, Players } from '@/lib/engine';
import type { MessageKey, Messages } from './catalog';
import { GRAMMARS, type Locale } from './locale';
import type { Names } from './name-keys';
import { tokenWriter } from './tokens';

/** Noun tokens such as `[HK:nom]`, phrases of our own, or text. */
export type List = readonly (string | Line)[];

/** A string stays text. A list is joined with "and", and `anyOf` with "or". A line is a phrase within the sentence. */
export type Values = Record<string, string | number | boolean | Line | List | { anyOf: List }>;

/** A sentence that has no language yet. */
export interface Line {
  key: MessageKey;
  values?: Values;
  /** The cards that it names, for the table to light up. */
  cards?: readonly Card[];
}

export const line = (key: MessageKey, values?: Values): Line => ({ key, values });

export interface Speaker {
  locale: Locale;
  t: (key: MessageKey, values?: Values) => string;
  /** Lines as one paragraph. */
  say: (lines: Line | readonly Line[]) => string;
  /** The name of a card, suit, rank or game word. */
  name: (id: string) => string;
  /** Our own text with its tokens written out, in the club's words. Never pass it a club's text. */
  write: (text: string) => string;
}

const ONLY_TOKENS = /^(?:\[\w+(?::\w+)?\]|[ ()])+$/;
// Stands in for a value while the message is worded, so that nothing in the value is read as a token.
const HELD = /\uE000(\d+)\uE001/g;

/** Whether the message chooses by this value or makes a token of it. */
const isCode = (message: string, name: string): boolean =>
  [`{${name},`, `[{${name}}`, `:{${name}}]`].some((use) => message.includes(use));

/** For two players, a message `two.KEY` takes the place of `KEY`. */
export function createSpeaker(locale: Locale, messages: Messages, names: Names = {}, players: Players = 4): Speaker {
  const formats = new Map<MessageKey, IntlMessageFormat>();
  const lists = new Intl.ListFormat(GRAMMARS[locale].region);
  const choices = new Intl.ListFormat(GRAMMARS[locale].region, { type: 'disjunction' });
  const write = tokenWriter(locale, names);

  function t(key: MessageKey, values: Values = {}): string {
    const message = (players === 2 && messages[`two.${key}` as MessageKey]) || messages[key];
    if (message === undefined) throw new Error(`The message "${key}" is not loaded`);
    const format = formats.get(key) ?? new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
    formats.set(key, format);
    const held: string[] = [];
    const hold = (text: string): string => `\uE000${held.push(text) - 1}\uE001`;
    const itemOf = (item: string | Line): string =>
      typeof item !== 'string' ? hold(t(item.key, item.values)) : ONLY_TOKENS.test(item) ? item : hold(item);
    const plain = Object.entries(values).map(([name, value]) => {
      if (typeof value === 'object') {
        if ('anyOf' in value) return [name, choices.format(value.anyOf.map(itemOf))];
        return [name, 'key' in value ? itemOf(value) : lists.format(value.map(itemOf))];
      }
      if (typeof value === 'string') return [name, isCode(message, name) ? value : hold(value)];
      return [name, typeof value === 'boolean' ? String(value) : value];
    });
    const worded = write(String(format.format(Object.fromEntries(plain))), true);
    return worded.replace(HELD, (mark, index: string) => held[Number(index)] ?? mark);
  }

  return {
    locale,
    t,
    say: (lines) =>
      [lines]
        .flat()
        .map(({ key, values }) => t(key, values))
        .join(' '),
    name: (id) => write(`[${id}]`),
    write: (text) => write(text),
  };
}
