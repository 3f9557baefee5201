import type { Seating } from '@/lib/engine';
import type { Opponent } from '../types';
import type { Bidder } from './lookahead';
import { LearntBidder, strategyWeights } from './strategy';
import { NO_SHIFT, STYLES, StyleBidder, type Shift } from './styles';

/** A threshold moved by 5 points is about 1 in the strategy's log odds. */
const LOG_ODDS_PER_SHIFT = 20;

/** The best answer learnt to an opponent. For `strong`, that is the strategy itself. */
export const answerTo = (opponent: Opponent, seating: Seating): Bidder =>
  new LearntBidder(strategyWeights(opponent, seating));

export function bidderOf(opponent: Opponent, seating: Seating, shift: Shift = NO_SHIFT, outOfTurn = 0): Bidder {
  if (opponent !== 'strong') return new StyleBidder(STYLES[opponent], shift, outOfTurn);
  const reluctance = { raise: LOG_ODDS_PER_SHIFT * shift.raise, go: LOG_ODDS_PER_SHIFT * shift.go };
  return new LearntBidder(strategyWeights(opponent, seating), reluctance);
}
