import { expect, test } from 'vitest';
import { seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { loadBank } from '@/lib/learning/puzzles/bank';
import { PUZZLE_LINK } from '@/lib/learning/puzzles/link';
import { quickPuzzle } from '@/lib/learning/puzzles/rule-puzzles';
import { briefOf, rulesOfTask } from '@/lib/scenarios';
import { writeLink } from '@/lib/storage/link';
import { withAttempt } from '@/lib/learning/training/record-attempt';
import { createServer } from '@/lib/learning/training/puzzle-server';
import { TRAINING } from '@/lib/learning/training/training';

const { standard, bayern } = PRESETS;
const HOUR = 3_600_000;
const attemptAt = ({ id, theme, difficulty, task }, more) => ({
  puzzle: id,
  theme,
  difficulty,
  idea: briefOf(task).evaluation.teaches?.[0] ?? '',
  hinted: false,
  ...more,
});

/** A reader with the general rules, an hour after missing this puzzle. */
function afterMissing(puzzle, drill, more) {
  const miss = { at: 0, right: false, setting: 'drill', link: writeLink(PUZZLE_LINK, puzzle), ...more };
  let training = withAttempt(TRAINING.empty, attemptAt(puzzle, miss));
  const store = { read: () => training, update: (change) => (training = change(training)) };
  const around = { store, level: () => 'normal', find: async () => null, now: () => HOUR, random: seededRandom(1) };
  const serve = createServer(drill, standard, around);
  const solve = (solved) =>
    store.update((old) => withAttempt(old, attemptAt(solved, { at: HOUR, right: true, setting: 'review' })));
  return { next: () => serve(0, () => {}), solve };
}

const LEGAL = quickPuzzle({ rules: bayern, theme: 'legal', seed: 1 });
const bank = await loadBank('bayern');

test.each([LEGAL, bank.find(({ theme }) => theme === 'gespannt-decision')])(
  'a miss at $theme under other rules is reviewed under those, with fresh cards, and is then no longer due',
  async (missed) => {
    const { next, solve } = afterMissing(missed, 'review');
    const { puzzle, isReview } = await next();
    expect([isReview, puzzle.theme, rulesOfTask(puzzle.task)]).toEqual([true, missed.theme, bayern]);
    expect(puzzle.id).not.toBe(missed.id);
    solve(puzzle);
    expect(await next()).toBe('nothing-left');
  },
);

test('where no fresh puzzle is found, the missed one is the review', async () => {
  const [banked] = bank;
  const position = { ...banked.task.position, rules: { ...bayern, schneiderDouble: true } };
  const missed = { ...banked, task: { ...banked.task, position } };
  expect(await afterMissing(missed, 'review').next()).toEqual({ puzzle: missed, isReview: true });
});

test('the mixed drill keeps to the reader’s rules', async () => {
  const reviewsAmong = async (missed) => {
    const { next } = afterMissing(missed, 'mixed');
    let count = 0;
    for (let turn = 0; turn < 20; turn++) if ((await next()).isReview) count++;
    return count;
  };
  expect(await reviewsAmong(quickPuzzle({ rules: bayern, theme: 'trick', seed: 1 }))).toBe(0);
  expect(await reviewsAmong(quickPuzzle({ rules: standard, theme: 'trick', seed: 1 }))).toBeGreaterThan(0);
});
