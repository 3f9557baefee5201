import { describe, expect, it } from 'vitest';
import { advise, checkPuzzle } from '@/lib/coach';
import { checkPosition, checkRules } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { finish } from '@/lib/learning/puzzles/coached/pausable';
import { generatePuzzle, wantedBy } from '@/lib/learning/puzzles/generate';
import type { Puzzle } from '@/lib/learning/puzzles/puzzle';
import { briefOf, evaluate, type BiddingTask, type DeduceTask } from '@/lib/scenarios';

const { standard, bayern } = PRESETS;
const club = checkRules({
  ...bayern,
  deck: 36,
  guter: true,
  target: 9,
  bidding: { ...bayern.bidding, from: 'first-trick', who: 'on-turn', max: 'needed', lastTrickLimit: true },
});

const solutionOf = async ({ task }: Puzzle) =>
  (
    await evaluate(
      briefOf(task),
      async ({ position, options }) => advise(position, options),
      new AbortController().signal,
    )
  ).solution;

describe('the generator', () => {
  it('gives the same puzzle for the same request, with rising progress, and it meets the bar', () => {
    const request = { rules: bayern, theme: 'gespannt-decision', seed: 'same' } as const;
    const work = generatePuzzle(request);
    const progress: number[] = [];
    let step = work.next();
    for (; !step.done; step = work.next()) progress.push(step.value);
    expect(progress.length).toBeGreaterThan(2);
    expect(progress.every((share, index) => share > (progress[index - 1] ?? 0) && share < 1)).toBe(true);
    expect(finish(generatePuzzle({ ...request, rules: structuredClone(bayern) }))).toEqual(step.value);
    const { position, opponent } = step.value!.task as BiddingTask;
    expect(checkPuzzle(position, { about: 'stake', opponent }).flaw).toBeNull();
  });

  it.each([
    ['raise', 'stay'],
    ['signs', 'raise'],
  ] as const)("%s: finds the answer %s under a club's own rules", async (theme, wanted) => {
    expect(await solutionOf(finish(generatePuzzle({ rules: club, theme, seed: 1 }, wanted))!)).toEqual([wanted]);
  });

  it.each(['schlag', 'trumpf'] as const)('asks a blind partner for the %s only when one answer fits', (ask) => {
    const { position } = finish(generatePuzzle({ rules: PRESETS.ladinisch, theme: 'deduce', seed: 1 }, ask))!
      .task as DeduceTask;
    expect(position.schlag).toBeUndefined();
    expect(new Set(checkPosition(position).rankings.map((ranking) => ranking[ask])).size).toBe(1);
  });

  it('gives up where no such puzzle exists, and refuses a theme that is not offered', () => {
    // The gespannt team can only hold or go.
    expect(finish(generatePuzzle({ rules: bayern, theme: 'gespannt-decision', seed: 1 }, 'raise'))).toBeNull();
    expect(finish(generatePuzzle({ rules: standard, theme: 'deduce', seed: 1 }))).toBeNull();
  });

  it('balances the answers of a series of seeds without alternating', () => {
    const answers = Array.from({ length: 40 }, (_, index) =>
      wantedBy(['hold', 'go'], { theme: 'hold', seed: `club ${index}` }),
    );
    expect(answers.filter((answer) => answer === 'go')).toHaveLength(20);
    expect(answers.some((answer, index) => answer === answers[index + 1])).toBe(true);
  });
});
