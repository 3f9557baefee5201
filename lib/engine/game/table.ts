import { HAND_SIZE, type Card } from '../basics/cards';
import { knowsAnnouncement } from '../tricks/announcement';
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
  type Seating,
} from '../basics/seats';
import {
  applyCallMove,
  awardTo,
  openingStake,
  whyTeamMayNotJump,
  whyTeamMayNotRaise,
  type Stake,
} from '../scoring/stake';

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

/** A full trick has a card from everybody. */
export const seatingOfTrick = (cards: readonly Card[]): Seating => ({ players: cards.length as Players });

export const takerOf = ({ cards, leader, winner }: FinishedTrick): Card =>
  cards[placeOf(winner, leader, seatingOfTrick(cards))];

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

export const whyTableForbidsJump = (table: Table, seat: Seat): RaiseRefusal | null =>
  whyTeamMayNotJump(table.stake, teamOf(seat)) ??
  (cardsPlayed(table) > 0 ? { code: 'jump-too-late' } : whyTableForbidsRaise(table, seat));

/** Whether the limit on raising in the last trick concerns this seat, once `played` cards have fallen. */
export const lastTrickLimitApplies = (rules: Rules, played: number, seat: Seat): boolean =>
  rules.bidding.lastTrickLimit !== false &&
  played > (HAND_SIZE - 1) * playersAt(rules) &&
  knowsAnnouncement(rules, seat);

/** Whether a raise by this seat, with `earlier` raises before it, is held against its last card. */
export function lastTrickLimitBinds(table: Table, seat: Seat, earlier = table.stake.raisers.length): boolean {
  const { rules } = table.stake;
  return (earlier === 0 || rules.bidding.limitEveryRaise) && lastTrickLimitApplies(rules, cardsPlayed(table), seat);
}

/** The seat that would have to show its card, if the open raise can be challenged. */
export function challengeableSeat(table: Table): Seat | null {
  const { rules, offer, raisers } = table.stake;
  const move = table.history.at(-1);
  if (rules.bidding.lastTrickLimit !== 'challenge' || !offer || !move || !isCallMove(move)) return null;
  return lastTrickLimitBinds(table, callerOf(move), raisers.length - 1) ? callerOf(move) : null;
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

/** A table holds no hands, so a challenge needs `meetsLimit`: what the raiser's card turns out to be. */
export function applyToTable(before: Table, move: Move, judge: TrickJudge, meetsLimit?: boolean): Table {
  const table = { ...before, history: [...before.history, move] };
  if (!isCallMove(move)) return layCard(table, move, judge);
  checkSeat(table.stake.rules, callerOf(move));
  if (callOf(move) === 'raise') refuseIf(whyTableForbidsRaise(before, callerOf(move)));
  if (callOf(move) === 'jump') refuseIf(whyTableForbidsJump(before, callerOf(move)));
  if (callOf(move) === 'challenge' && challengeableSeat(before) === null)
    refuse({
      code: before.stake.rules.bidding.lastTrickLimit === 'challenge' ? 'nothing-to-challenge' : 'no-challenge',
    });
  return { ...table, stake: applyCallMove(table.stake, move, meetsLimit) };
}
