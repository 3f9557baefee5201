import { sharedRules } from '@/lib/coach/playout/rules-cache';
import { seededRandom, shuffled } from '@/lib/engine';
import { restsOn } from '@/lib/scenarios/rests-on';
import { difficultyOf } from './coached/difficulty';
import { RECIPES } from './coached/recipes';
import { puzzleOf, type PuzzleRequest } from './draft';
import { isOffered } from './offered';
import type { Puzzle } from './puzzle';
import { quickPuzzle } from './rule-puzzles';
import { isAbout } from './taught';

export type { PuzzleRequest };

/** In the units of `Work`. A search gives up after the budget; progress shows one half after the usual cost. */
const BUDGET = 10_000;
const USUAL_COST = 400;
/** Without a wish, a search aims somewhere in this range, which leaves out the obvious. */
const USUAL_AIMS = { from: 1350, to: 1850 };
const FIRST_TOLERANCE = 100;
const TOLERANCE_PER_REFUSAL = 40;
/** The tolerance also grows with the work done, so that a rare answer is taken at any difficulty. */
const TOLERANCE_PER_UNIT = 0.15;
const ROUNDS_PER_BLOCK = 5;

/** Seeds that count up, as in `club 7` and `club 8`, draw from a shuffled block, so that a series is balanced. */
export function wantedBy(wants: readonly string[], { theme, seed }: Pick<PuzzleRequest, 'theme' | 'seed'>): string {
  const [, stem, count] = /^(.*?)(\d{0,9})$/s.exec(String(seed)) ?? [];
  const block = Array.from({ length: ROUNDS_PER_BLOCK }, () => wants).flat();
  const random = seededRandom(`${theme} ${stem} ${Math.floor(Number(count) / block.length)}`);
  return shuffled(block, random)[Number(count) % block.length];
}

/** With `any` or `only`, an exception to the Faustregeln is not turned away for being harder than the aim. */
type Exceptions = 'if-aimed-at' | 'any' | 'only';

/**
 * Yields its progress, from 0 to 1, after each piece of work. The same request gives the same puzzle, or null if
 * the theme is not offered or the budget runs out. `wanted` overrules the seed's choice among the recipe's `wants`.
 */
export function* generatePuzzle(
  request: PuzzleRequest,
  wanted?: string,
  exceptions: Exceptions = 'if-aimed-at',
): Generator<number, Puzzle | null> {
  const { theme, seed, hurried, replaced } = request;
  const rules = sharedRules(request.rules);
  const recipe = RECIPES[theme];
  if (!recipe) return quickPuzzle(request);
  if (!isOffered(rules, theme) || isAbout(theme, replaced)) return null;

  const random = seededRandom(`${theme} ${seed}`);
  const usualAim = USUAL_AIMS.from + random() * (USUAL_AIMS.to - USUAL_AIMS.from);
  const aim = request.difficulty ?? usualAim;
  let [spent, refusals] = [0, 0];
  function suits(plain: number, isException = false): boolean {
    if (exceptions === 'only') return isException;
    const difficulty = difficultyOf(plain, isException && exceptions !== 'any');
    return (
      Math.abs(difficulty - aim) <= FIRST_TOLERANCE + TOLERANCE_PER_REFUSAL * refusals++ + TOLERANCE_PER_UNIT * spent
    );
  }

  const order = { rules, random, wanted: wanted ?? wantedBy(recipe.wants, request), suits, hurried, replaced };
  let search = recipe.search(order);
  while (spent < BUDGET) {
    const step = search.next();
    if (!step.done) spent += step.value;
    else if (restsOn(step.value.task, replaced)) search = recipe.search(order);
    else return puzzleOf(theme, step.value);
    yield spent / (spent + USUAL_COST);
  }
  return null;
}
