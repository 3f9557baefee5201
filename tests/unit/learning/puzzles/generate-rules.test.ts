import { describe, expect, it } from 'vitest';
import { payoffOf } from '@/lib/coach/bidding/partie-chance';
import { checkRules, type Settings } from '@/lib/engine';
import { PRESETS, PRESET_IDS } from '@/lib/house/settings/presets';
import { puzzleId } from '@/lib/learning/puzzles/id';
import { themesFor } from '@/lib/learning/puzzles/offered';
import { THEMES, THEMES_BY_AREA, areaOf } from '@/lib/learning/puzzles/puzzle';
import { quickPuzzle } from '@/lib/learning/puzzles/rule-puzzles';
import { calmScores } from '@/lib/learning/puzzles/scores';
import { briefOf, type Evaluation, type Task } from '@/lib/scenarios';

const { standard, bayern } = PRESETS;
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const leftOut = (rules: Settings) => THEMES.filter((theme) => !themesFor(checkRules(rules)).includes(theme));

describe('the themes offered', () => {
  it('follow the preset', () => {
    expect(leftOut(standard)).toEqual(['legal', 'gespannt-decision', 'deduce']);
    expect(leftOut(bayern)).toEqual(['deduce']);
    expect(leftOut(PRESETS.suedtirol)).toEqual(['signs', 'deduce']);
    expect(leftOut(PRESETS.ladinisch)).toEqual(['gespannt-decision', 'signs', 'announce']);
  });

  it('leave out what a club has ruled out', () => {
    expect(leftOut({ ...bayern, bidding: { ...bayern.bidding, max: 3 } })).toContain('counter-raise');
    expect(leftOut({ ...bayern, gespannt: { ...bayern.gespannt, minLead: 15 } })).toContain('gespannt-decision');
    expect(leftOut({ ...bayern, target: 5, gespannt: { ...bayern.gespannt, within: 4 } })).toContain('two-scores');
  });

  it('leave out raising where 3 points lead to the same end as 2', () => {
    const short = { ...standard, target: 5, gespannt: { ...standard.gespannt, within: 4 } };
    const capped = { ...short, bidding: { ...standard.bidding, max: 4 } };
    expect(leftOut(short)).toEqual(expect.arrayContaining(['raise', 'bluff', 'last-trick', 'signs']));
    // A raise to 5 decides the Partie.
    expect(leftOut(short)).not.toContain('hold');
    expect(leftOut(capped)).toEqual(expect.arrayContaining(['hold', 'counter-raise']));
  });

  it.each([5, 6, 7, 8, 11])(
    'offer raising exactly where the coach sees a use for the third point (to %i)',
    (target) => {
      for (const within of [2, 3, 4]) {
        for (const effect of ['none', 'fixed', 'hold-or-go']) {
          const rules = checkRules({
            ...standard,
            target,
            gespannt: { ...standard.gespannt, within, effect },
          } as Settings);
          const gainAt = (score) => payoffOf({ rules, score }, 0, 3).won - payoffOf({ rules, score }, 0, 2).won;
          const isUseful = calmScores(rules).some((score) => gainAt(score) > 1e-9);
          expect(themesFor(rules).includes('raise'), `${within} ${effect}`).toBe(isUseful);
        }
      }
    },
  );
});

describe('puzzles on the rules', () => {
  const odd = [
    { ...PRESETS.tirol, deck: 36, target: 5, guter: true, gespannt: { ...bayern.gespannt, within: 4 } },
    { ...bayern, target: 31, kritische: ['HK', 'S7', 'E7', 'LA'], bidding: { ...bayern.bidding, max: 3 } },
  ].map((settings) => checkRules(settings as Settings));

  it.each([...PRESET_IDS.map((id) => PRESETS[id]), ...odd])('can be posed and solved (rule set %#)', (rules) => {
    for (const theme of themesFor(rules).filter((each) => areaOf(each) === 'rules')) {
      for (const seed of seeds(12)) {
        const evaluation = briefOf(quickPuzzle({ rules, theme, seed })!.task).evaluation as Evaluation;
        expect(evaluation.solution.length).toBeGreaterThan(0);
        expect(evaluation.judge(evaluation.solution).right).toBe(true);
      }
    }
  });

  it.each(THEMES_BY_AREA.rules)('%s: depends on the seed alone, varies, and follows the wanted difficulty', (theme) => {
    const series = (difficulty?: number) =>
      seeds(30).map((seed) => quickPuzzle({ rules: bayern, theme, seed, difficulty })!);
    const total = (difficulty: number) => series(difficulty).reduce((sum, puzzle) => sum + puzzle.difficulty, 0);
    const puzzles = series();
    expect(series()).toEqual(puzzles);
    expect(new Set(puzzles.map(({ id }) => id)).size).toBeGreaterThan(15);
    expect(total(1700)).toBeGreaterThan(total(1100) + 30 * 50);
  });

  it('are null for a theme that is not offered or needs the coach', () => {
    expect(quickPuzzle({ rules: standard, theme: 'legal', seed: 1 })).toBeNull();
    expect(quickPuzzle({ rules: standard, theme: 'raise', seed: 1 })).toBeNull();
  });

  it('keep their id whatever the order of the keys', () => {
    const { id, task } = quickPuzzle({ rules: standard, theme: 'trick', seed: 1 })!;
    expect(puzzleId(Object.fromEntries(Object.entries(task).reverse()) as unknown as Task)).toBe(id);
  });
});
