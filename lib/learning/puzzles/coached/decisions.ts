import type { Terms } from '@/lib/coach/advice/stake-terms';
import type { Opponent } from '@/lib/coach/types';
import {
  callMove,
  isAsked,
  pickWeighted,
  seatOnTurn,
  whyMayNotRaise,
  type Game,
  type Random,
  type Seat,
} from '@/lib/engine';

export type Decision = 'raise' | 'answer';

export const decisionFor = (action: string): Decision => (action === 'hold' || action === 'go' ? 'answer' : 'raise');

/** What the reader has to decide now. A raise is weighed on the reader's turn, or right after holding. */
export function decisionAt(game: Game, reader: Seat): Decision | null {
  const { ranking, table, hands } = game;
  if (table.stake.offer) return isAsked(table, reader) ? 'answer' : null;
  const isMoment = seatOnTurn(table) === reader || table.history.at(-1) === callMove(reader, 'hold');
  return isMoment && !whyMayNotRaise(ranking, table, reader, hands[reader]) ? 'raise' : null;
}

/** In Partie chance. */
const NEGLIGIBLE = 0.01;

/** Whether losing at the higher value is no worse, or hardly, than losing at the present one. */
export const risksNothing = ({ now, next }: Terms): boolean => now.lost - next.lost < NEGLIGIBLE;

export type Mix = Partial<Record<Opponent, number>>;

export const USUAL_MIX: Mix = { strong: 5, solid: 1.5, stubborn: 1, timid: 1, bluffer: 1.5 };

export const drawOpponent = (mix: Mix, random: Random): Opponent =>
  pickWeighted(Object.keys(mix) as Opponent[], (opponent) => mix[opponent] ?? 0, random);
