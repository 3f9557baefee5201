import { readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import glossary from '@/content/glossary.json';
import { FIRST_LOCALE, GRAMMARS, LOCALES, createSpeaker, line, tokenWriter } from '@/lib/language';
import { NAMESPACES, TEXTS, messagesFor } from '@/lib/language/catalog';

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
    ...Object.values(GRAMMARS.de.nouns).flatMap(({ word, bare }) => [word, bare ?? word]),
    ...'Watten Schlag Vorhand Geber Partie Partien Tafel gespannt ausschaffen Deuten Schneider Zruckschneider'.split(
      ' ',
    ),
    ...'Standard Ladinisch Partner Team'.split(' '),
    // What is called out at the table.
    ...'Schönere Schlagwechsel Maschine oder Kritisch Gehst'.split(' '),
  ].map((word) => word.toLowerCase()),
);

function isOnlyGameWords(message) {
  const literals = nodesOf(parse(message.replace(/\[[^\]]*\]/g, ''), 'de')).filter((node) => node.type === LITERAL);
  const words = literals.flatMap(({ value }) => value.toLowerCase().match(/\p{L}+/gu) ?? []);
  return words.every((word) => SHARED_WORDS.has(word));
}

describe.each(LOCALES.filter((locale) => locale !== FIRST_LOCALE))('the translation into %s', (locale) => {
  const [first, translated] = [messagesFor(FIRST_LOCALE), messagesFor(locale)];
  const keys = Object.keys(first);

  test('has the same keys', () => expect(Object.keys(translated).toSorted()).toEqual(keys.toSorted()));

  test('parses, with the same placeholders', () => {
    const placeholders = (messages) => keys.map((key) => [key, placeholdersOf(messages[key], locale)]);
    expect(placeholders(translated)).toEqual(placeholders(first));
  });

  test('leaves nothing in German', () => {
    // The crib card quotes what a real table says.
    const own = keys.filter((key) => !key.startsWith('crib.says.'));
    expect(own.filter((key) => first[key] === translated[key] && !isOnlyGameWords(first[key]))).toEqual([]);
  });
});

describe.each(LOCALES)('in %s', (locale) => {
  test('every token is known', () => {
    const write = tokenWriter(locale);
    const texts = Object.values(messagesFor(locale)).map((text) => text.replace(/\[\{\w+\}/g, '[HO'));
    expect(texts.filter((text) => /\[\w[^\]]*\]/.test(write(text)))).toEqual([]);
  });

  test('the glossary has every entry', () =>
    expect(Object.keys(TEXTS[locale].glossary).toSorted()).toEqual(glossary.map(({ id }) => id).toSorted()));
});

test('no key is in two namespaces', () => {
  const keys = NAMESPACES.flatMap((namespace) => Object.keys(messagesFor('de', [namespace])));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test('every refusal of the engine has a sentence', () => {
  const source = readFileSync('lib/engine/basics/refusal.ts', 'utf8');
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
