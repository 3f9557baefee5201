import { TRICKS_TO_WIN, TRICK_SIZE, type Table } from '@/lib/engine';
import type { Terms } from '../advice/stake-terms';
import type { Opponent, StakeDetails, Verdict } from '../types';

/** A bot is not told who sits opposite, so it counts on only half of the giving up that `solid` would do. */
const RIVALS: readonly Opponent[] = ['solid', 'stubborn'];
/**
 * The least gain for which a raise is made now, as a share of the extra point's swing. Against a team that always
 * holds, that is the winning chance above one half.
 */
const EDGE_EARLY = 0.3;
const EDGE_BEFORE_PARTNER = 0.15;
/** Smaller gains are rounding. */
const NO_GAIN = 1e-12;

const gainOfRaising = ({ options }: Verdict): number =>
  options.reduce((gain, { action, equity }) => gain + (action === 'raise' ? equity : -equity), 0);

/** The more turns the team is sure to have yet, the more it gives away by raising now. */
function edgeNeeded({ won, trick }: Table): number {
  if (!won.includes(TRICKS_TO_WIN - 1)) return EDGE_EARLY;
  return trick.cards.length < TRICK_SIZE / 2 ? EDGE_BEFORE_PARTNER : 0;
}

/**
 * A verdict compares raising now with never raising. Raising later is often better than both: more cards are known,
 * and the others have less time to raise back. So a thin edge waits, unless the raise risks nothing.
 */
export function raisesNow(table: Table, { now, next, special }: Terms, { byOpponent }: StakeDetails): boolean {
  const gain = RIVALS.reduce((sum, rival) => sum + gainOfRaising(byOpponent[rival]), 0) / RIVALS.length;
  const swing = next.won - now.won + (now.lost - next.lost);
  return gain > (special ? 0 : edgeNeeded(table) * swing) + NO_GAIN;
}
