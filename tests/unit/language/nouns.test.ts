import { expect, test } from 'vitest';
import { ALL_CARDS } from '@/lib/engine';
import { GRAMMARS, LOCALES, tokenWriter } from '@/lib/language';

test.each([
  ['[HO]', 'Herz-Ober', 'Herz Ober'],
  ['[HO:acc]', 'den Herz-Ober', 'the Herz Ober'],
  ['[LA:dat]', 'der Laub-Sau', 'the Laub Sau'],
  ['[LA:Dein]', 'Deine Laub-Sau', 'Your Laub Sau'],
  ['[E10:einen]', 'einen Eichel-Zehner', 'an Eichel Ten'],
  ['[S6:Nom]', 'Der Weli', 'The Weli'],
  ['[W]', 'Weli', 'Weli'],
  ['[guter:nom]', 'der Gute', 'the Guter'],
  ['[guter:ein]', 'ein Guter', 'a Guter'],
  ['[guter:acc]', 'den Guten', 'the Guter'],
  ['[rechte:dat]', 'der Rechten', 'the Rechte'],
  ['[kritische]', 'Kritische', 'Kritische'],
  ['[kritische:dat]', 'den Kritischen', 'the Kritische'],
  ['[toString] [HO:gen]', '[toString] [HO:gen]', '[toString] [HO:gen]'],
])('%s', (text, ...forms) => {
  expect(['de', 'en'].map((locale) => tokenWriter(locale)(text))).toEqual(forms);
});

test('a renamed word brings its own gender', () => {
  const write = tokenWriter('de', { rechte: 'der Haube', laub: 'das Gras' });
  expect(write('[rechte:Nom] sticht [LA:acc].')).toBe('Der Haube sticht die Gras-Sau.');
});

test.each(LOCALES)('every card has a name of its own in %s', (locale) => {
  const names = ALL_CARDS.map((card) => tokenWriter(locale)(`[${card}]`));
  expect(new Set(names.filter((name) => !name.includes('['))).size).toBe(36);
});

test('each German noun has a gender', () => {
  expect(Object.values(GRAMMARS.de.nouns).filter((noun) => !noun.gender)).toEqual([]);
});
