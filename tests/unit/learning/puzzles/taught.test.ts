import { expect, test } from 'vitest';
import { cardsIn } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { finish } from '@/lib/learning/puzzles/coached/pausable';
import { generatePuzzle } from '@/lib/learning/puzzles/generate';
import { themesFor } from '@/lib/learning/puzzles/offered';
import { quizPuzzles } from '@/lib/learning/puzzles/quiz';
import { quickPuzzle } from '@/lib/learning/puzzles/rule-puzzles';
import { themesTaught } from '@/lib/learning/puzzles/taught';
import { restsOn } from '@/lib/scenarios/rests-on';

const { bayern: rules } = PRESETS;
const hasKritische = (cards) => cards.some((card) => rules.kritische.includes(card));

test.each([
  ['follow.mayKeep', ['legal', 'whole-game']],
  ['gespannt.value', ['gespannt-decision']],
  ['schlecken', []],
])('a clause on %s takes away the themes %j', (key, themes) => {
  expect(themesFor(rules).filter((theme) => !themesTaught(rules, [key]).includes(theme))).toEqual(themes);
  for (const theme of themes) expect(finish(generatePuzzle({ rules, replaced: [key], theme, seed: 1 }))).toBeNull();
});

test('with a clause on the Kritische, no trick is won for being kritisch', () => {
  const winsAsKritische = (replaced) =>
    Array.from({ length: 12 }, (_, seed) => quickPuzzle({ rules, replaced, theme: 'trick', seed })).filter(({ task }) =>
      restsOn(task, ['kritische']),
    );
  const turning = winsAsKritische([]);
  expect(turning.length).toBeGreaterThan(0);
  expect(turning.every(({ task }) => hasKritische(task.cards))).toBe(true);
  expect(winsAsKritische(['kritische'])).toEqual([]);
});

test('and a quiz takes no position from the bank that shows one', async () => {
  const shown = [];
  for await (const { task } of quizPuzzles(
    rules,
    { mix: 'bidding', seed: 'a', replaced: ['kritische'] },
    async () => null,
  ))
    shown.push([...task.position.hand, ...cardsIn(task.position.history)]);
  expect(shown.length).toBeGreaterThan(3);
  expect(shown.filter(hasKritische)).toEqual([]);
});
