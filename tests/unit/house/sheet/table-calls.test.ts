import { expect, test } from 'vitest';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { tableCallsOf } from '@/lib/house/sheet/table-calls';
import { LOCALES, createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { SHEETS, setOf } from './examples';

function spoken(set, locale = 'de') {
  const { say } = createSpeaker(locale, messagesFor(locale), set.names);
  const meaning = (row) => row.clause?.text ?? say(row.line);
  return Object.fromEntries(tableCallsOf(set).map(({ says, means }) => [say(says), means.map(meaning).join(' ')]));
}

test('a table has only the calls that its rules allow', () => {
  const [bavarian, blind] = [spoken(PRESET_SETS.bayern), spoken(PRESET_SETS['suedtirol-blind'])];
  for (const call of ['Ober!', 'Maschine!', 'Trumpf oder Kritisch!']) {
    expect(bavarian).toHaveProperty([call]);
    expect(blind).not.toHaveProperty([call]);
  }
  expect(blind).toHaveProperty(['Schönere?']);
  expect(bavarian).not.toHaveProperty(['Schönere?']);
  expect(bavarian).toHaveProperty(['Vier!']);
  expect(spoken(setOf('bayern', { 'bidding.max': 3 }))).not.toHaveProperty(['Vier!']);
  expect(spoken(setOf('bayern', { kritische: [] }))).not.toHaveProperty(['Maschine!']);
});

test('an English reader gets the German calls that the table will use', () => {
  expect(Object.keys(spoken(PRESET_SETS.bayern, 'en'))).toEqual(Object.keys(spoken(PRESET_SETS.bayern)));
});

test('going costs the old value, and gespannt begins where the rules say', () => {
  const calls = Object.values(spoken(setOf('bayern', { 'gespannt.within': 3 }))).join('\n');
  expect(calls).toMatch(/schreiben nur 2\./);
  expect(calls).toMatch(/12 Punkte oder mehr/);
});

test('a clause words the call that it replaces, and removes one that it could contradict', () => {
  expect(spoken(SHEETS.D)['Schönere?']).toBe(SHEETS.D.clauses[0].text);
  expect(Object.values(spoken(SHEETS.E)).join()).not.toMatch(/oder mehr/);
});

test.each(LOCALES)('every call is whole in %s, also where a Partie begins almost gespannt', (locale) => {
  const short = setOf('bayern', { target: 5, 'gespannt.within': 4 });
  for (const set of [...Object.values(PRESET_SETS), ...Object.values(SHEETS), short])
    for (const text of Object.entries(spoken(set, locale)).flat()) expect(text).toMatch(/^[^[\]{}]+$/);
});
