import { describe, expect, test } from 'vitest';
import { houseObjectOf, readHouseObject, writeHouseFile } from '@/lib/house/file';
import { rebase } from '@/lib/house/drafting';
import { namesOf } from '@/lib/house/names';
import { PRESET_SETS, RULES_LINK } from '@/lib/house/rule-set';
import { ACTIVE_RULES, ruleSetOf } from '@/lib/house/stores/active-rules';
import { editEntry, sameRuleSet } from '@/lib/house/stores/rule-sets';
import { tokenWriter } from '@/lib/language';
import { QUIZ_LINK, sheetFor } from '@/lib/learning/puzzles/quiz';
import { readLink, writeLink } from '@/lib/storage/link';
import { openEnvelope } from '@/lib/storage/store';
import { frozen } from '../backup/devices';
import { fixture, read, setOf } from './file-examples';

const wordsAt = (set) =>
  tokenWriter('de', namesOf(set))('[L], [rechte:acc], [ausschaffen], [annehmen], [aufgeben], [gespannt]');

const STANDARD = 'Laub, die Rechte, ausschaffen, annehmen, aufgeben, gespannt';
const BAVARIAN = 'Gras, den Haube, ausschaffen, halten, gehen, gespannt';
const TYROLEAN = 'Laub, den Rechten, bieten, halten, gehen, gestrichen';

test.each(Object.entries(PRESET_SETS))('%s speaks as its region does, also from a link or a file', (id, set) => {
  const copies = [readLink(RULES_LINK, writeLink(RULES_LINK, set)).data, setOf(writeHouseFile(set, 'yaml'))];
  const quiz = readLink(QUIZ_LINK, writeLink(QUIZ_LINK, sheetFor(set, { mix: 'mixed', seed: 'a' }))).data;
  const expected = { standard: STANDARD, bayern: BAVARIAN }[id] ?? TYROLEAN;
  expect([set, ...copies, setOf(`base: ${id}`), quiz].map(wordsAt)).toEqual(Array(5).fill(expected));
});

test('a club’s names go over the region’s, and a blank one does not', () => {
  const names = { rechte: 'die Rechte', laub: ' ', ausschaffen: 'bieten' };
  expect(wordsAt({ ...PRESET_SETS.bayern, names })).toBe('Gras, die Rechte, bieten, halten, gehen, gespannt');
});

test('the words follow a change of preset, and a file can turn them off', () => {
  expect(wordsAt(rebase(PRESET_SETS.standard, 'tirol'))).toBe(TYROLEAN);
  const plain = setOf('base: bayern\ndialect: nein');
  expect(wordsAt(plain)).toBe(STANDARD);
  expect(sameRuleSet(plain, PRESET_SETS.bayern)).toBe(false);
  expect(read('dialect: bairisch').problems).toMatchObject([{ code: 'not-yes-or-no', key: 'dialect' }]);
});

describe('what was saved before the regions had words keeps its own', () => {
  const { rules, ruleSets, tafel } = frozen.stored;

  test('in the stores of a backup, also after an edit', () => {
    const [edited] = editEntry(ruleSets, ruleSets[0].id, (draft) => ({ ...draft, name: 'Neu' }), 0);
    const sets = [ruleSetOf(rules), ruleSets[0].set, ruleSets[0].draft, tafel[0].ruleSet, edited.set];
    expect(sets.map(wordsAt)).toEqual(Array(5).fill(STANDARD.replace('Laub', 'Gras')));
  });

  test('in a link and an export, also when they are written again', () => {
    const linked = readLink(RULES_LINK, fixture('format-1.link').toString()).data;
    const sets = [linked, setOf(fixture('format-1.yaml')), setOf(fixture('format-1.json'))];
    const again = [setOf(writeHouseFile(linked, 'yaml')), readHouseObject(houseObjectOf(linked)).set];
    expect([...sets, ...again].map(wordsAt)).toEqual(
      Array(5).fill('Grün, den Haube, ausschaffen, annehmen, aufgeben, gespannt'),
    );
  });

  test('but a reader who only chose a region gets its words', () => {
    const data = { ...rules, names: {}, id: null };
    expect(wordsAt(ruleSetOf(openEnvelope(ACTIVE_RULES, { version: 1, data }).data))).toBe(BAVARIAN);
  });
});
