// A game's calls and cards in four functions: `legalMoves` says who may do what, `applyMove` does it,
// `viewOf` gives what a seat knows, and `pointsOf` what the game pays.
import { legalCards, whyMayNotRaise, type Play } from './move';
import { callMove, type Call, type Move } from '../basics/notation';
import type { Situation } from './position';
import { playersAt, teamOf, type Seat, type Team } from '../basics/seats';
import { seatOnTurn } from './table';

/** The calls that this seat may make now, on turn or not. */
export function legalCalls({ ranking, table, hands }: Play, seat: Seat): Call[] {
  if (seat >= playersAt(ranking.rules)) return [];
  if (table.stake.offer) return table.stake.offer.to === teamOf(seat) ? ['hold', 'go'] : [];
  return whyMayNotRaise(ranking, table, seat, hands[seat]) ? [] : ['raise'];
}

export const legalMoves = (play: Play, seat: Seat): Move[] => [
  ...legalCalls(play, seat).map((call) => callMove(seat, call)),
  ...(seatOnTurn(play.table) === seat ? legalCards(play) : []),
];

/** What a finished game pays this team, negative if the others write; null while it runs. */
export function pointsOf({ table }: Play, team: Team): number | null {
  const { result } = table.stake;
  return result && (result.team === team ? result.points : -result.points);
}

/** For asking about the situation's own seat. Nothing binds a blind seat, so any of its rankings gives the same moves. */
export const playOf = ({ rankings, table, held }: Situation): Play => ({ ranking: rankings[0], table, hands: held });
