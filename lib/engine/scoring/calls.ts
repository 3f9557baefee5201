import type { CallMove } from '../basics/notation';
import { foldSteps } from '../basics/refusal';
import type { Rules } from '../basics/rules';
import type { Score } from '../basics/seats';
import { applyCallMove, openingStake, type Stake } from './stake';

/** The stake after some calls, with no cards in sight: limits on timing and turn do not apply. */
export const stakeAfter = (rules: Rules, score: Score, calls: readonly CallMove[]): Stake =>
  foldSteps(calls, openingStake(rules, score), applyCallMove);
