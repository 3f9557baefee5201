import type { Card, DeckSize } from './cards';
import type { Seat, Team } from './seats';

/** Why a rule record cannot be played. */
export type Contradiction =
  | { code: 'kritische-not-in-deck'; card: Card; deck: DeckSize }
  | { code: 'kritische-twice'; card: Card }
  | { code: 'blind-partners-bound' }
  | { code: 'max-below-gespannt-value'; max: number; value: number };

/** Why a team or a seat may not raise. */
export type RaiseRefusal =
  | { code: 'game-over' }
  | { code: 'offer-open' }
  | { code: 'both-gespannt' }
  | { code: 'gespannt-may-not-bid' }
  | { code: 'gespannt-may-not-open' }
  | { code: 'gespannt-counts-as-raise' }
  | { code: 'trailing-raised-once' }
  | { code: 'raised-last' }
  | { code: 'max-reached'; max: number }
  | { code: 'raise-not-needed' }
  | { code: 'before-first-card' }
  | { code: 'before-first-trick' }
  | { code: 'not-on-turn'; seat: Seat }
  | { code: 'last-trick-limit' | 'last-trick-strict'; card: Card }
  | { code: 'no-jump' | 'jump-not-first' | 'jump-too-late' }
  | { code: 'jump-not-behind'; behind: number };

export type Refusal =
  | Contradiction
  | RaiseRefusal
  | { code: 'setting-out-of-range'; key: string; text: string; range: string }
  | { code: 'unknown-card'; text: string }
  | { code: 'unknown-move'; text: string }
  | { code: 'card-not-in-deck'; card: Card; deck: DeckSize }
  | { code: 'seat-empty'; seat: Seat }
  | { code: 'no-partner' }
  | { code: 'card-twice'; card: Card }
  | { code: 'card-missing'; card: Card }
  | { code: 'card-not-held'; card: Card; seat: Seat }
  | { code: 'must-follow'; card: Card; seat: Seat; lead: Card; held: Card }
  | { code: 'schlag-not-in-deck'; deck: DeckSize }
  | { code: 'weli-not-schlag' }
  | { code: 'weli-is-kritisch' }
  | { code: 'announcement-missing' }
  | { code: 'score-out-of-range'; points: number; target: number }
  | { code: 'no-offer' }
  | { code: 'question-forbidden' | 'question-asked' | 'question-open' }
  | { code: 'question-not-now' | 'answer-unknown'; question: string }
  | { code: 'announcer-answers' | 'no-challenge' | 'nothing-to-challenge' | 'challenge-needs-card' }
  | { code: 'offer-to-others'; team: Team }
  | { code: 'trick-size'; count: number; least: number; most: number }
  | { code: 'hand-size'; seat: Seat; count: number; expected: number }
  | { code: 'known-too-many'; place: string; count: number; room: number }
  | { code: 'sign-not-top-card'; card: Card }
  | { code: 'sign-not-high-trump'; card: Card }
  | { code: 'sign-contradicted'; card: Card }
  | { code: 'sign-missing'; card: Card }
  | { code: 'signs-impossible' }
  | { code: 'winners-count'; count: number; expected: number }
  | { code: 'winners-impossible' }
  | { code: 'no-deal-fits' }
  | { code: 'nobody-announces' }
  | { code: 'not-the-announcer'; seat: Seat }
  | { code: 'already-announced' }
  | { code: 'shown-together' }
  | { code: 'kept-impossible'; seat: Seat; count: number }
  | { code: 'others-turn' }
  | { code: 'nothing-hidden' }
  | { code: 'no-trick-yet' }
  | { code: 'same-score' }
  | { code: 'decisions-differ' }
  | { code: 'game-breaks-off' }
  | { code: 'no-deuten' }
  | { code: 'no-answer' }
  | { code: 'game-not-over' }
  | { code: 'step-not-now'; text: string }
  | { code: 'partie-over' };

/** Thrown for anything the rules forbid. `step` counts from 1 and names the entry of a history at fault. */
export class RuleError extends Error {
  constructor(
    readonly refusal: Refusal,
    readonly step?: number,
  ) {
    super(refusal.code);
    this.name = 'RuleError';
  }
}

export function refuse(refusal: Refusal): never {
  throw new RuleError(refusal);
}

export function refuseIf(refusal: Refusal | null): void {
  if (refusal) refuse(refusal);
}

/** Runs a check and gives back its refusal instead of throwing it. */
export function attempt<T>(check: () => T): T | RuleError {
  try {
    return check();
  } catch (error) {
    if (error instanceof RuleError) return error;
    throw error;
  }
}

/** Folds a history, and tells a refusal which of its entries caused it. */
export function foldSteps<State, Step>(
  steps: readonly Step[],
  start: State,
  apply: (state: State, step: Step) => State,
): State {
  return steps.reduce((state, step, index) => {
    const next = attempt(() => apply(state, step));
    if (next instanceof RuleError) throw new RuleError(next.refusal, index + 1);
    return next;
  }, start);
}
