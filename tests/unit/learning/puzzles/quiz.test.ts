import { expect, test } from 'vitest';
import { checkRules } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { areaOf } from '@/lib/learning/puzzles/puzzle';
import { QUIZ_LINK, QUIZ_SIZE, formatQuiz, mixesFor, parseQuiz, quizPuzzles } from '@/lib/learning/puzzles/quiz';
import { readLink } from '@/lib/storage/link';
import { expectedFrom } from '../../backup/devices';

const always = async ({ theme, seed }) => ({ id: theme + seed, theme });

const CLUB = checkRules({ ...PRESETS.standard, target: 13 });

async function sheet(mix, find = always, rules = CLUB) {
  const themes = [];
  for await (const { theme } of quizPuzzles(rules, { mix, seed: 'a' }, find)) themes.push(theme);
  return themes;
}

test.each([
  ['mixed', ['rules', 'play', 'bidding']],
  ['rules', ['rules']],
  ['bidding', ['bidding']],
])('a %s sheet is full and varied', async (mix, areas) => {
  const themes = await sheet(mix);
  expect(themes).toHaveLength(QUIZ_SIZE);
  expect([...new Set(themes.map(areaOf))]).toEqual(areas);
  expect(new Set(themes).size).toBeGreaterThan(5);
  expect(await sheet(mix)).toEqual(themes);
});

test('another theme stands in for one that finds nothing, but the search ends', async () => {
  const withoutBluffs = async (request) => (request.theme === 'bluff' ? null : always(request));
  expect(await sheet('bidding', withoutBluffs)).toHaveLength(QUIZ_SIZE);
  expect(await sheet('bidding', async () => null)).toEqual([]);
  expect(await sheet('rules', async () => ({ id: 'same', theme: 'trick' }))).toEqual(['trick']);
});

test('under a preset the bank fills the sheet, and the seed decides with what', async () => {
  async function ids(seed) {
    const found = [];
    for await (const { id } of quizPuzzles(PRESETS.bayern, { mix: 'bidding', seed }, async () => null)) found.push(id);
    return found;
  }
  expect(new Set(await ids('a')).size).toBe(QUIZ_SIZE);
  expect(await ids('a')).toEqual(await ids('a'));
  expect((await ids('b')).sort()).not.toEqual((await ids('a')).sort());
});

test('an address names a sheet or nothing', () => {
  expect(parseQuiz(formatQuiz({ mix: 'rules', seed: 'x7' }))).toEqual({ mix: 'rules', seed: 'x7' });
  expect(['rules', 'rules-', 'chess-1', 'rules-<b>'].map(parseQuiz)).toEqual([null, null, null, null]);
});

test('a link of version 1 opens whole, with its rules', () => {
  const { link, data } = expectedFrom('quiz-link-1');
  expect(readLink(QUIZ_LINK, link)).toEqual({ data });
});

test('where no bid matters, the sheet is filled without bidding', async () => {
  const { gespannt, bidding } = CLUB;
  const rules = checkRules({
    ...CLUB,
    target: 5,
    gespannt: { ...gespannt, within: 4 },
    bidding: { ...bidding, max: 3 },
  });
  expect(mixesFor(rules)).toEqual(['mixed', 'rules']);
  const themes = await sheet('mixed', always, rules);
  expect(themes).toHaveLength(QUIZ_SIZE);
  expect([...new Set(themes.map(areaOf))]).toEqual(['rules', 'play']);
});
