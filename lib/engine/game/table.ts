import type { Card } from '../basics/cards';
import type { Turn } from '../tricks/follow';
import { callMove, callOf, callerOf, isCallMove, type CallMove, type Move } from '../basics/notation';
import { refuse, refuseIf, type RaiseRefusal } from '../basics/refusal';
import { checkSeat, type Rules } from '../basics/rules';
import {
  VORHAND,
  addTo,
  isAnnouncer,
  placeOf,
  playersAt,
  seatAfter,
  teamOf,
  type PerTeam,
  type Players,
  type Score,
  type Seat,
} from '../basics/seats';
import { applyCall, awardTo, openingStake, whyTeamMayNotRaise, type Stake } from '../scoring/stake';

export const TRICKS_TO_WIN = 3;

export interface Trick {
  leader: Seat;
  cards: readonly Card[];
}

export interface FinishedTrick extends Trick {
  winner: Seat;
}

/** What everyone at the table sees. It holds no hand and no announcement, since blind partners lack both. */
export interface Table {
  stake: Stake;
  history: readonly Move[];
  finished: readonly FinishedTrick[];
  trick: Trick;
  won: PerTeam<number>;
}

/** Names the seat that takes a full trick; `index` counts tricks from 0. */
export type TrickJudge = (trick: Trick, index: number) => Seat;

export const emptyTable = (rules: Rules, score: Score): Table => ({
  stake: openingStake(rules, score),
  history: [],
  finished: [],
  trick: { leader: VORHAND, cards: [] },
  won: [0, 0],
});

export const seatOnTurn = ({ trick, stake }: Table): Seat => seatAfter(trick.leader, trick.cards.length, stake.rules);

export const takerOf = ({ cards, leader, winner }: FinishedTrick): Card =>
  cards[placeOf(winner, leader, { players: cards.length as Players })];

export const callsSinceLastCard = ({ history }: Table): CallMove[] =>
  history.slice(history.findLastIndex((move) => !isCallMove(move)) + 1).filter(isCallMove);
export const cardsPlayed = ({ finished, trick, stake }: Table): number =>
  finished.length * playersAt(stake.rules) + trick.cards.length;

export const turnAt = (table: Table): Turn => ({
  trick: table.trick.cards,
  trickNumber: table.finished.length + 1,
  announcer: isAnnouncer(seatOnTurn(table), table.stake.rules),
});

export const playedBy = (table: Table, seat: Seat): Card[] =>
  [...table.finished, table.trick].flatMap(({ leader, cards }) =>
    cards.filter((_, index) => seatAfter(leader, index, table.stake.rules) === seat),
  );

/** The limits of timing, once `played` cards have fallen. A seat has the word on its turn, and straight after holding. */
export function whyMomentForbidsRaise(rules: Rules, played: number, seat: Seat, hasWord: boolean): RaiseRefusal | null {
  const { bidding } = rules;
  if (bidding.from === 'first-trick' && played < playersAt(rules)) return { code: 'before-first-trick' };
  if (bidding.from === 'first-card' && played === 0) return { code: 'before-first-card' };
  return bidding.who === 'on-turn' && !hasWord ? { code: 'not-on-turn', seat } : null;
}

/** Every limit on raising that does not depend on the seat's cards. */
export function whyTableForbidsRaise(table: Table, seat: Seat): RaiseRefusal | null {
  const hasWord = seat === seatOnTurn(table) || table.history.at(-1) === callMove(seat, 'hold');
  return (
    whyTeamMayNotRaise(table.stake, teamOf(seat)) ??
    whyMomentForbidsRaise(table.stake.rules, cardsPlayed(table), seat, hasWord)
  );
}

function layCard(table: Table, card: Card, judge: TrickJudge): Table {
  if (table.stake.result) refuse({ code: 'game-over' });
  if (table.stake.offer) refuse({ code: 'offer-open' });
  const trick = { leader: table.trick.leader, cards: [...table.trick.cards, card] };
  if (trick.cards.length < playersAt(table.stake.rules)) return { ...table, trick };

  const winner = judge(trick, table.finished.length);
  const won = addTo(table.won, teamOf(winner), 1);
  return {
    ...table,
    stake: won[teamOf(winner)] === TRICKS_TO_WIN ? awardTo(table.stake, teamOf(winner)) : table.stake,
    finished: [...table.finished, { ...trick, winner }],
    trick: { leader: winner, cards: [] },
    won,
  };
}

export function applyToTable(before: Table, move: Move, judge: TrickJudge): Table {
  const table = { ...before, history: [...before.history, move] };
  if (!isCallMove(move)) return layCard(table, move, judge);
  checkSeat(table.stake.rules, callerOf(move));
  if (callOf(move) === 'raise') refuseIf(whyTableForbidsRaise(before, callerOf(move)));
  return { ...table, stake: applyCall(table.stake, teamOf(callerOf(move)), callOf(move)) };
}
