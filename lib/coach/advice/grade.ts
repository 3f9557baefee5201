import { Z_95, type Tally } from '../sampling/tally';
import type { Action, Advice, Grade, Option, Verdict } from '../types';

export const FINE_UNDER = 0.005;
const SLIP_UNDER = 0.02;
const MISTAKE_UNDER = 0.05;
/** Smaller differences are rounding. */
const EQUAL_WITHIN = 1e-12;

export interface Candidate extends Pick<Option, 'action' | 'win'> {
  /** The tally's column that holds the chance to win the Partie after this action. */
  column: number;
  /** Taken off that chance. */
  markdown?: number;
  /** It throws the Partie away, so it is never accepted, however small the chance that was left. */
  resigns?: boolean;
}

export function gradeOf(cost: number, noise: number): Grade {
  if (cost === 0) return 'best';
  if (cost < FINE_UNDER || cost < Z_95 * noise) return 'fine';
  if (cost < SLIP_UNDER) return 'slip';
  return cost < MISTAKE_UNDER ? 'mistake' : 'blunder';
}

/** An estimate can stray a little past either end. */
export const asChance = (estimate: number): number => Math.min(1, Math.max(0, estimate));

export const isAccepted = (grade: Grade): boolean => grade === 'best' || grade === 'fine';

/** Whether an action may be accepted only because the sample is too small to show that it is a mistake. */
export const isDoubtful = ({ grade, cost, noise }: Option): boolean =>
  grade === 'fine' && cost + Z_95 * noise >= SLIP_UNDER;

/** Whether the best call is a `stay` that means "not yet". */
export const isWaiting = ({ best, stake }: Advice): boolean => best[0] === 'stay' && stake?.waits === true;

/** Compares all candidates on the same deals. Of equal ones, the earlier comes first. */
export function verdictOn(candidates: readonly Candidate[], tally: Tally): Verdict {
  const ranked = candidates
    .map(({ markdown = 0, ...candidate }) => ({
      ...candidate,
      equity: asChance(tally.mean(candidate.column) - markdown),
    }))
    .sort((a, b) => (Math.abs(b.equity - a.equity) < EQUAL_WITHIN ? 0 : b.equity - a.equity));
  const [top] = ranked;
  const options = ranked.map(({ column, resigns, ...option }): Option => {
    const cost = top.equity - option.equity < EQUAL_WITHIN ? 0 : top.equity - option.equity;
    const noise = cost && tally.standardError(top.column, column);
    const grade = gradeOf(cost, noise);
    return { ...option, cost, noise, grade: resigns && isAccepted(grade) ? 'slip' : grade };
  });
  return { options, best: options.filter(({ grade }) => isAccepted(grade)).map(({ action }): Action => action) };
}
