import { expect, test } from 'vitest';
import { LOCALES } from '@/lib/language';
import { DIALECTS, DIALECT_NAMES } from '@/lib/language/dialects';
import { glossaryIn } from '@/lib/learning/glossary/entries';
import { searchGlossary } from '@/lib/learning/glossary/search';
import { wordEntries } from '@/lib/learning/glossary/wording';

const entryFor = (names, id, locale = 'de') =>
  wordEntries(glossaryIn(locale), locale, names).find((each) => each.id === id);

test('an entry is in the reader’s words and gives those of the other regions', () => {
  expect(entryFor(DIALECT_NAMES.bavarian, 'rechte')).toMatchObject({
    term: 'der Haube',
    elsewhere: [
      { word: 'die Rechte', dialects: ['standard'] },
      { word: 'der Rechte', dialects: ['tyrolean'] },
    ],
  });
  expect(entryFor({}, 'aufgeben').elsewhere).toEqual([{ word: 'gehen', dialects: ['bavarian', 'tyrolean'] }]);
  expect(entryFor(DIALECT_NAMES.tyrolean, 'guter').text).toContain('den Rechten');
  expect(entryFor(DIALECT_NAMES.bavarian, 'laub', 'en').term).toBe('Gras (leaves)');
  expect(entryFor({ spitz: 'Soacher' }, 'spitz')).toMatchObject({ term: 'Soacher', also: ['Bisi'] });
});

test.each(LOCALES.flatMap((locale) => DIALECTS.map((dialect) => [locale, dialect])))(
  'in %s, a %s reader finds every region’s words, and no token is left',
  (locale, dialect) => {
    const entries = wordEntries(glossaryIn(locale), locale, DIALECT_NAMES[dialect]);
    for (const [id, word] of Object.values(DIALECT_NAMES).flatMap(Object.entries))
      expect([word, id].map((query) => searchGlossary(entries, query)[0].id)).toEqual([id, id]);
    expect(entries.filter(({ term, text }) => (term + text).includes('['))).toEqual([]);
  },
);
