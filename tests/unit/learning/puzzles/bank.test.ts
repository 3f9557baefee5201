import { describe, expect, it } from 'vitest';
import { advise } from '@/lib/coach';
import { checkPosition, partnerOf, seededRandom, shuffled } from '@/lib/engine';
import { PRESETS, PRESET_IDS } from '@/lib/house/settings/presets';
import { loadBank } from '@/lib/learning/puzzles/bank';
import { EXCEPTION_SHARE, countsForExceptions, isExceptionPuzzle } from '@/lib/learning/puzzles/bank-exceptions';
import { bankCount, bankThemes, faultOf } from '@/lib/learning/puzzles/bank-making';
import { questionsOf } from '@/lib/learning/puzzles/coached/verify';
import type { Puzzle, Theme } from '@/lib/learning/puzzles/puzzle';
import { briefOf, type BiddingTask } from '@/lib/scenarios';

const CHECKED_AGAIN = 1;

describe.each(PRESET_IDS)('the bank of %s', (preset) => {
  const rules = PRESETS[preset];

  it('holds distinct puzzles that can be posed, for every theme that needs the coach', async () => {
    const bank = await loadBank(preset);
    expect(bank.map(({ theme }) => theme)).toEqual(
      bankThemes(rules).flatMap((theme) => Array(bankCount(theme)).fill(theme)),
    );
    expect(new Set(bank.map(({ id }) => id)).size).toBe(bank.length);
    for (const { task } of bank) expect(briefOf(task).input.options.length).toBeGreaterThan(1);
  });

  it('keeps each bidding puzzle to its theme', async () => {
    const bank = await loadBank(preset);
    const tasks = (theme: Theme) =>
      bank.filter((puzzle) => puzzle.theme === theme).map(({ task }) => task as BiddingTask);
    const tables = (theme: Theme) => tasks(theme).map(({ position }) => checkPosition(position).table);
    for (const { stake } of tables('raise')) expect(stake.raisers).toEqual([]);
    for (const { stake } of tables('counter-raise')) expect(stake).toMatchObject({ offer: null, value: 3 });
    for (const { stake } of tables('gespannt-decision')) expect(stake.standing.reason).toBe('hold-or-go');
    for (const { won } of tables('last-trick')) expect(won).toEqual([2, 2]);
    for (const { position } of tasks('signs')) expect(position.signs).toBeDefined();
    const bluffs = tasks('bluff').map(({ position, opponent }) =>
      advise(position, { about: 'stake', opponent, quick: true }),
    );
    for (const { win } of bluffs) expect(win).toBeLessThan(0.45);
    expect(bluffs.map(({ best }) => best[0]).sort()).toEqual(['raise', 'raise', 'stay', 'stay']);
  });

  it('still meets the bar in a seeded share', async () => {
    const share = shuffled(await loadBank(preset), seededRandom(preset)).slice(0, CHECKED_AGAIN);
    expect(share.map((puzzle) => faultOf(puzzle, rules))).toEqual(Array(CHECKED_AGAIN).fill(null));
  });
});

describe.each([
  ['bayern', ({ signs }) => signs],
  ['suedtirol', ({ known, seat }) => known?.[partnerOf(seat)]?.length],
])('the bidding puzzles of %s', (preset, showsPartner) => {
  const shareThat = async (holds) => {
    const bidding = (await loadBank(preset)).filter(({ theme }) => countsForExceptions(theme));
    return bidding.filter(holds).length / bidding.length;
  };

  it('mostly show what the partner has', async () => {
    expect(await shareThat(({ task }) => showsPartner(questionsOf(task)[0].position))).toBeGreaterThan(0.75);
  });

  it('have enough exceptions to the Faustregeln', async () => {
    expect(await shareThat(isExceptionPuzzle)).toBeGreaterThanOrEqual(EXCEPTION_SHARE);
  });
});

describe('the check of a stored puzzle', () => {
  it('names what is wrong', async () => {
    const rules = PRESETS.standard;
    const puzzle = (await loadBank('standard')).find(({ theme }) => theme === 'raise') as Puzzle & {
      task: BiddingTask;
    };
    const changed = (fields: object) => ({
      ...puzzle,
      task: { ...puzzle.task, position: { ...puzzle.task.position, ...fields } },
    });
    const long = { ...rules, target: 31 };
    expect(faultOf({ ...puzzle, theme: 'deduce' }, rules)).toMatch(/not offered/);
    expect(faultOf(changed({ hand: ['HK', 'HK'] }), rules)).toMatch(/engine refuses/);
    expect(faultOf(changed({ rules: long, score: [0, 24] }), long)).toMatch(/bar/);
  });
});
