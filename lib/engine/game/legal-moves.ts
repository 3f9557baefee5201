// A game's calls and cards in four functions: `legalMoves` says who may do what, `applyMove` does it,
// `viewOf` gives what a seat knows, and `pointsOf` what the game pays.
import { legalCards, whyMayNotRaise, type Play } from './move';
import { callMove, type Call, type Move } from '../basics/notation';
import type { Situation } from './position';
import { playersAt, teamOf, type Seat, type Team } from '../basics/seats';
import { mayAnswer } from '../scoring/stake';
import { challengeableSeat, seatOnTurn, whyTableForbidsJump, type Table } from './table';

/** Whether an offer is open that this seat may answer. */
export const isAsked = ({ stake }: Table, seat: Seat): boolean =>
  stake.offer?.to === teamOf(seat) && mayAnswer(stake.rules, seat);

/** The call that some house rules add to a seat's usual two choices. */
export function rareCallsAt(table: Table, seat: Seat): ('jump' | 'challenge')[] {
  if (table.stake.offer) return isAsked(table, seat) && challengeableSeat(table) !== null ? ['challenge'] : [];
  return whyTableForbidsJump(table, seat) ? [] : ['jump'];
}

/** The calls that this seat may make now, on turn or not. */
export function legalCalls({ ranking, table, hands }: Play, seat: Seat): Call[] {
  if (seat >= playersAt(ranking.rules)) return [];
  if (table.stake.offer) return isAsked(table, seat) ? ['hold', 'go', ...rareCallsAt(table, seat)] : [];
  return whyMayNotRaise(ranking, table, seat, hands[seat]) ? [] : ['raise', ...rareCallsAt(table, seat)];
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
