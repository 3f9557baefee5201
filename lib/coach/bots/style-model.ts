import { RuleError, attempt, cardShortOfLimit, type Position } from '@/lib/engine';
import { termsOf } from '../advice/stake-terms';
import { situationOf } from '../advice/study';
import { BAND_MIDDLES, bandIn } from '../bidding/outlook';
import { OPPONENTS, type Opponent } from '../types';
import { anyDeal } from './bots';
import { catchesRaiser, usualBoldness } from './calls';

export type PerStyle = Record<Opponent, number>;

export const perStyle = (valueOf: (style: Opponent) => number): PerStyle =>
  Object.fromEntries(OPPONENTS.map((style) => [style, valueOf(style)])) as PerStyle;

export interface StylesAtSeat {
  /** The seat's own estimate of winning the game. */
  chance: number;
  /** How often each style raises here, or holds if it is asked. */
  dares: PerStyle;
}

/** Null where the seat has no call, or where the score makes every style call alike. */
export function stylesAt(position: Position): StylesAtSeat | null {
  const situation = situationOf(position);
  const terms = attempt(() => termsOf(situation));
  if (terms instanceof RuleError || terms.special === 'extra-point-useless' || terms.special === 'go-loses-partie')
    return null;
  // The limit in the last trick says more about such a call than the style does.
  const { rankings, table } = situation;
  if (!table.stake.offer && cardShortOfLimit(rankings[0], table, position.seat, position.hand)) return null;
  if (catchesRaiser(situation)) return null;
  const { trace } = anyDeal(situation, 0);
  const at = trace.noteSeat(position.seat);
  return {
    chance: BAND_MIDDLES[bandIn(trace.outlooks[at])],
    dares: perStyle((style) => usualBoldness(situation, style, 0)),
  };
}
