import { readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { LOCALES, NOUNS, createSpeaker, expandNouns, line } from '@/lib/language';
import { NAMESPACES, messagesFor } from '@/lib/language/catalog';

const parse = (message, locale) => new IntlMessageFormat(message, locale, undefined, { ignoreTag: true }).getAst();
const LITERAL = 0;

const nodesOf = (nodes) =>
  nodes.flatMap((node) => [node, ...Object.values(node.options ?? {}).flatMap(({ value }) => nodesOf(value))]);

function placeholdersOf(message, locale) {
  const named = nodesOf(parse(message, locale)).filter((node) => node.type !== LITERAL && node.value);
  return [...new Set(named.map((node) => node.value))].toSorted();
}

/** Game words and names, which English pages keep. */
const SHARED_WORDS = new Set(
  [
    ...Object.values(NOUNS.de).flatMap(({ word, bare }) => [word, bare ?? word]),
    ...'Watten Schlag Vorhand Geber Partie Partien Tafel gespannt ausschaffen Deuten Schneider'.split(' '),
    ...'Standard Ladinisch Deutsch English Partner Team'.split(' '),
  ].map((word) => word.toLowerCase()),
);

function isOnlyGameWords(message) {
  const literals = nodesOf(parse(message.replace(/\[[^\]]*\]/g, ''), 'de')).filter((node) => node.type === LITERAL);
  const words = literals.flatMap(({ value }) => value.toLowerCase().match(/\p{L}+/gu) ?? []);
  return words.every((word) => SHARED_WORDS.has(word));
}

describe.each(NAMESPACES)('%s', (namespace) => {
  const [de, en] = LOCALES.map((locale) => messagesFor(locale, [namespace]));
  const keys = Object.keys(de);

  test('both languages have the same keys', () => expect(Object.keys(en).toSorted()).toEqual(keys.toSorted()));

  test('every message parses, with the same placeholders in both', () => {
    const placeholders = (messages, locale) => keys.map((key) => [key, placeholdersOf(messages[key], locale)]);
    expect(placeholders(en, 'en')).toEqual(placeholders(de, 'de'));
  });

  test('nothing is left in German', () => {
    expect(keys.filter((key) => de[key] === en[key] && !isOnlyGameWords(de[key]))).toEqual([]);
  });

  test.each(LOCALES)('every noun and form in %s exists', (locale) => {
    const texts = Object.values(messagesFor(locale, [namespace])).map((text) => text.replace(/\[\{\w+\}/g, '[HO'));
    expect(texts.filter((text) => /\[\w+(:\w+)?\]/.test(expandNouns(locale, NOUNS[locale], text)))).toEqual([]);
  });
});

test('no key is in two namespaces', () => {
  const keys = NAMESPACES.flatMap((namespace) => Object.keys(messagesFor('de', [namespace])));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test('every refusal of the engine has a sentence', () => {
  const source = readFileSync(new URL('@/lib/engine/basics/refusal.ts', import.meta.url), 'utf8');
  const keys = [...source.matchAll(/code: '([\w-]+)'/g)].map(([, code]) => `refusal.${code}`);
  expect(keys).toContain('refusal.game-over');
  expect(keys.filter((key) => !(key in messagesFor('en')))).toEqual([]);
});

test('a speaker joins lists and lines, and fails on a message that is not loaded', () => {
  const { say, t } = createSpeaker('de', { list: 'Du hast {cards}.', short: 'Gut.' });
  const lines = [line('list', { cards: ['[HK:acc]', '[LA:acc]'] }), line('short')];
  expect(say(lines)).toBe('Du hast den Herz-König und die Laub-Sau. Gut.');
  expect(() => t('other')).toThrow('other');
});
