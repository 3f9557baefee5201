import { checkPosition, type Position, type Situation } from '@/lib/engine';
import { sharedRules } from '../playout/rules-cache';
import type { SamplingPlan } from '../sampling/plan';
import type { Tally } from '../sampling/tally';

/** One question, answered deal by deal. */
export interface Study<Result> {
  /** Judges one more deal; false if none is left. */
  step(): boolean;
  tallies: readonly Tally[];
  /** Whether the study visits every deal, so that it must not stop early. */
  exhaustive: boolean;
  /** The widest margin among the winning chances that it reports. */
  margin(): number;
  result(): Result;
}

const FIRST_BATCH = 100;
const LARGEST_BATCH = 500;
/** Solving takes far longer than playing out, and a batch should not delay cancelling. */
const LARGEST_SOLVED_BATCH = 200;

export const situationOf = (position: Position): Situation =>
  checkPosition({ ...position, rules: sharedRules(position.rules) });

/** Pauses after each batch but the last. */
export function* batchesOf(study: Study<unknown>, { deals, maxMargin, judges }: SamplingPlan): Generator<void, void> {
  const largest = judges === 'open-cards' ? LARGEST_SOLVED_BATCH : LARGEST_BATCH;
  for (let done = 0; ;) {
    const batch = Math.min(Math.max(done, FIRST_BATCH), largest, done < deals ? deals - done : Infinity);
    for (const end = done + batch; done < end; done++) {
      if (study.step()) continue;
      for (const tally of study.tallies) tally.complete = true;
      return;
    }
    if (!study.exhaustive && done >= deals && study.margin() <= maxMargin) return;
    yield;
  }
}

export function conclude<Result>(study: Study<Result>, plan: SamplingPlan): Result {
  const batches = batchesOf(study, plan);
  while (!batches.next().done);
  return study.result();
}
