import { knowsAnnouncement } from '../tricks/announcement';
import { HAND_SIZE, suitOf, type Card } from '../basics/cards';
import { judgeFollowing } from '../tricks/follow';
import { callOf, callerOf, isCallMove, type Move } from '../basics/notation';
import type { Ranking } from '../tricks/ranking';
import { foldSteps, refuseIf, type RaiseRefusal, type Refusal } from '../basics/refusal';
import { type Rules } from '../basics/rules';
import { perSeat, playersAt, seatAfter, type PerSeat, type Score, type Seat } from '../basics/seats';
import {
  applyToTable,
  cardsPlayed,
  emptyTable,
  playedBy,
  seatOnTurn,
  turnAt,
  whyTableForbidsRaise,
  type Table,
  type TrickJudge,
} from './table';
import { winnerOf } from '../tricks/trick';

/** A table with the cards that each seat is known to hold: all of them in a game, some of them in a position. */
export interface Play {
  ranking: Ranking;
  table: Table;
  hands: PerSeat<readonly Card[]>;
}

export const judgeBy =
  (ranking: Ranking): TrickJudge =>
  ({ leader, cards }) =>
    seatAfter(leader, winnerOf(ranking, cards), ranking.rules);

/** Whether `lastTrickLimit` lets a player with this last card open the bidding once `lead` starts the fifth trick. */
export function mayOpenInLastTrick(ranking: Ranking, lead: Card, lastCard: Card): boolean {
  // A led Weli that counts as a trump has left its printed suit.
  const ledSuit = ranking.role[lead] === 'trumpf' ? ranking.trumpf : suitOf(lead);
  return ranking.role[lastCard] !== 'plain' || suitOf(lastCard) === ledSuit;
}

/** Whether this seat's opening the bidding would depend on its last card, once `played` cards have fallen. */
export const lastTrickLimitApplies = (rules: Rules, played: number, seat: Seat): boolean =>
  rules.bidding.lastTrickLimit && played > (HAND_SIZE - 1) * playersAt(rules) && knowsAnnouncement(rules, seat);

/** Whether a raise by this seat now would depend on its last card. */
export const lastTrickLimitBinds = (table: Table, seat: Seat): boolean =>
  table.stake.raisers.length === 0 && lastTrickLimitApplies(table.stake.rules, cardsPlayed(table), seat);

export function whyMayNotRaise(ranking: Ranking, table: Table, seat: Seat, hand: readonly Card[]): RaiseRefusal | null {
  const byTable = whyTableForbidsRaise(table, seat);
  if (byTable || !lastTrickLimitBinds(table, seat)) return byTable;
  const card = [...playedBy(table, seat), ...hand].at(HAND_SIZE - 1);
  return card && !mayOpenInLastTrick(ranking, table.trick.cards[0], card) ? { code: 'last-trick-limit', card } : null;
}

export function whyMayNotPlay(ranking: Ranking, table: Table, hand: readonly Card[], card: Card): Refusal | null {
  if (table.stake.result) return { code: 'game-over' };
  if (table.stake.offer) return { code: 'offer-open' };
  const seat = seatOnTurn(table);
  if (!hand.includes(card)) return { code: 'card-not-held', card, seat };
  const { legal, forced } = judgeFollowing(ranking, turnAt(table), hand);
  return legal.includes(card) ? null : { code: 'must-follow', card, seat, lead: table.trick.cards[0], held: forced[0] };
}

/** The cards that the seat on turn may play. */
export const legalCards = ({ ranking, table, hands }: Play): Card[] =>
  table.stake.result || table.stake.offer ? [] : judgeFollowing(ranking, turnAt(table), hands[seatOnTurn(table)]).legal;

/** State in, new state out; an illegal move throws its reason. */
export function applyMove<State extends Play>(state: State, move: Move): State {
  const { ranking, table, hands } = state;
  if (!isCallMove(move)) refuseIf(whyMayNotPlay(ranking, table, hands[seatOnTurn(table)], move));
  else if (callOf(move) === 'raise') refuseIf(whyMayNotRaise(ranking, table, callerOf(move), hands[callerOf(move)]));
  return {
    ...state,
    table: applyToTable(table, move, judgeBy(ranking)),
    hands: perSeat((seat) => hands[seat].filter((card) => card !== move)),
  };
}

/**
 * Checks a history against the cards still held. Each seat is given back what it played, so a card
 * that turns up later proves that it should have followed earlier.
 */
export function replay(ranking: Ranking, score: Score, history: readonly Move[], held: PerSeat<readonly Card[]>): Play {
  const start = emptyTable(ranking.rules, score);
  const end = foldSteps(history, start, (table, move) => applyToTable(table, move, judgeBy(ranking)));
  const hands = perSeat((seat) => [...playedBy(end, seat), ...held[seat]]);
  return foldSteps<Play, Move>(history, { ranking, table: start, hands }, applyMove);
}
