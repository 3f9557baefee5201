import { Z_95, type Tally } from '../sampling/tally';
import type { Action, BiddingError, Grade, Option, Verdict } from '../types';

const FINE_UNDER = 0.005;
const SLIP_UNDER = 0.02;
const MISTAKE_UNDER = 0.05;
/** Smaller differences are rounding. */
const EQUAL_WITHIN = 1e-12;

const ERRORS: Partial<Record<Action, BiddingError>> = {
  stay: 'missed-raise',
  raise: 'wrong-raise',
  hold: 'wrong-hold',
  go: 'wrong-go',
};

export interface Candidate {
  action: Action;
  /** The chance to win the Partie after this action, in a deal with this outcome. */
  equityIn: (outcome: number) => number;
  win?: number;
}

export function gradeOf(cost: number, noise: number): Grade {
  if (cost === 0) return 'best';
  if (cost < FINE_UNDER || cost < Z_95 * noise) return 'fine';
  if (cost < SLIP_UNDER) return 'slip';
  return cost < MISTAKE_UNDER ? 'mistake' : 'blunder';
}

export const isAccepted = (grade: Grade): boolean => grade === 'best' || grade === 'fine';

/** Compares all candidates on the same deals. Of equal ones, the earlier comes first. */
export function verdictOn(candidates: readonly Candidate[], tally: Tally): Verdict {
  const ranked = candidates
    .map((candidate) => ({ ...candidate, equity: tally.mean(candidate.equityIn) }))
    .sort((a, b) => (Math.abs(b.equity - a.equity) < EQUAL_WITHIN ? 0 : b.equity - a.equity));
  const [top] = ranked;
  const options = ranked.map(({ action, equity, equityIn, win }): Option => {
    const cost = top.equity - equity < EQUAL_WITHIN ? 0 : top.equity - equity;
    const noise = tally.standardError((outcome) => top.equityIn(outcome) - equityIn(outcome));
    const grade = gradeOf(cost, noise);
    const error = isAccepted(grade) ? undefined : ERRORS[action];
    return { action, equity, cost, noise, grade, ...(error && { error }), ...(win !== undefined && { win }) };
  });
  return { options, best: options.filter(({ grade }) => isAccepted(grade)).map(({ action }) => action) };
}
