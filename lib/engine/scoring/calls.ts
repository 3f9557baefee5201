import { callOf, callerOf, type CallMove } from '../basics/notation';
import { foldSteps } from '../basics/refusal';
import { checkSeat, type Rules } from '../basics/rules';
import { teamOf, type Score } from '../basics/seats';
import { applyCall, openingStake, type Stake } from './stake';

/** The stake after some calls, with no cards in sight: limits on timing and turn do not apply. */
export const stakeAfter = (rules: Rules, score: Score, calls: readonly CallMove[]): Stake =>
  foldSteps(calls, openingStake(rules, score), (stake, move) => {
    checkSeat(rules, callerOf(move));
    return applyCall(stake, teamOf(callerOf(move)), callOf(move));
  });
