import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { glossaryIn, termsIn } from '@/lib/learning/glossary/entries';
import { searchGlossary } from '@/lib/learning/glossary/search';
import { wordEntries } from '@/lib/learning/glossary/wording';
import { LOCALES, createSpeaker } from '@/lib/language';

const FIRST_HITS = {
  Guter: 'guter',
  'dem Guten': 'guter',
  Rechter: 'rechte',
  'der Haube': 'rechte',
  'Gehst?': 'gebot',
  Gebote: 'gebot',
  Packerl: 'packerl',
  Koenig: 'koenig',
  'the kings': 'koenig',
  Linken: 'linke',
  'eine Linke': 'linke',
  Kritischen: 'kritische',
  kritisch: 'kritische',
  Trümpfe: 'trumpf',
  sticht: 'stich',
  'des Gebers': 'geber',
  ausgeschafft: 'ausschaffen',
  dealer: 'geber',
  Schläge: 'linke',
  Soach: 'spitz',
};

/** Bold for stress, not as a term. */
const STRESSED = /\d|^In |\.$|^(am meisten gewinnen|gain the most|warten|wait)$/;

describe.each(LOCALES)('in %s', (locale) => {
  const entries = wordEntries(glossaryIn(locale), locale, {});
  const found = (query) => searchGlossary(entries, query).map(({ id }) => id);
  const { write } = createSpeaker(locale, {});

  test.each(Object.entries(FIRST_HITS))('"%s" finds %s first', (query, id) => expect(found(query)[0]).toBe(id));

  test('an empty search lists everything, a card its suit and rank, and nonsense nothing', () => {
    expect(searchGlossary(entries, ' ')).toEqual(entries);
    expect(found('Laub-Ober')).toEqual(['laub', 'ober']);
    expect(found('Schafkopf')).toEqual([]);
  });

  test.each(LOCALES)('every word that opens an entry in a %s lesson finds it', (language) => {
    expect([...termsIn(language)].filter(([word, id]) => !found(write(word)).includes(id))).toEqual([]);
  });

  test('every term that a lesson sets in bold is the name of an entry', () => {
    const folder = `content/${locale}/lessons`;
    const prose = readdirSync(folder)
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
      .join('\n');
    const terms = [...prose.matchAll(/\*\*(.+?)\*\*/g)]
      .map(([, bold]) => write(bold))
      .filter((bold) => !STRESSED.test(bold));
    const names = entries.map((entry) => ({ ...entry, text: '' }));
    expect(terms.length).toBeGreaterThan(50);
    expect(terms.filter((term) => searchGlossary(names, term).length === 0)).toEqual([]);
  });
});
