import { HAND_SIZE, suitOf, type Card } from '../basics/cards';
import { judgeFollowing } from '../tricks/follow';
import { callOf, callerOf, isCallMove, type Move } from '../basics/notation';
import type { Ranking } from '../tricks/ranking';
import { foldSteps, refuseIf, type RaiseRefusal, type Refusal } from '../basics/refusal';
import { perSeat, seatAfter, type PerSeat, type Score, type Seat } from '../basics/seats';
import {
  applyToTable,
  challengeableSeat,
  emptyTable,
  lastTrickLimitBinds,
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

const hasSuitToMatch = ({ rules, role }: Ranking, lead: Card): boolean =>
  rules.bidding.lastTrickLimit !== 'strict' || role[lead] === 'plain';

/** Whether this last card meets `lastTrickLimit` once `lead` starts the fifth trick. */
export function mayOpenInLastTrick(ranking: Ranking, lead: Card, lastCard: Card): boolean {
  // A led Weli that counts as a trump has left its printed suit.
  const ledSuit = ranking.role[lead] === 'trumpf' ? ranking.trumpf : suitOf(lead);
  return ranking.role[lastCard] !== 'plain' || (hasSuitToMatch(ranking, lead) && suitOf(lastCard) === ledSuit);
}

/** In the fifth trick: the seat's last card, held or played, if it is known. */
export const lastCardOf = (table: Table, seat: Seat, hand: readonly Card[]): Card | undefined =>
  [...playedBy(table, seat), ...hand].at(HAND_SIZE - 1);

/** The seat's last card, if a raise now would fall short of the limit with it. */
export function cardShortOfLimit(ranking: Ranking, table: Table, seat: Seat, hand: readonly Card[]): Card | null {
  const card = lastTrickLimitBinds(table, seat) && lastCardOf(table, seat, hand);
  return card && !mayOpenInLastTrick(ranking, table.trick.cards[0], card) ? card : null;
}

/** Under `challenge` any card may raise, at the risk of having to be shown. */
export function whyMayNotRaise(ranking: Ranking, table: Table, seat: Seat, hand: readonly Card[]): RaiseRefusal | null {
  const byTable = whyTableForbidsRaise(table, seat);
  if (byTable || ranking.rules.bidding.lastTrickLimit === 'challenge') return byTable;
  const card = cardShortOfLimit(ranking, table, seat, hand);
  return (
    card && { code: hasSuitToMatch(ranking, table.trick.cards[0]) ? 'last-trick-limit' : 'last-trick-strict', card }
  );
}

/** What a challenge would find. Undefined if none is possible, or the raiser's card is not known. */
export function raiserMeetsLimit({ ranking, table, hands }: Play): boolean | undefined {
  const seat = challengeableSeat(table);
  const card = seat === null ? undefined : lastCardOf(table, seat, hands[seat]);
  return card && mayOpenInLastTrick(ranking, table.trick.cards[0], card);
}

/** The card that was shown, if a challenge ended the game. */
export function challengedCard({ table, hands }: Play): { seat: Seat; card: Card } | null {
  const [raise, answer] = table.history.filter(isCallMove).slice(-2);
  if (!answer || callOf(answer) !== 'challenge') return null;
  const seat = callerOf(raise);
  const card = lastCardOf(table, seat, hands[seat]);
  return card ? { seat, card } : null;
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
    table: applyToTable(table, move, judgeBy(ranking), raiserMeetsLimit(state)),
    hands: perSeat((seat) => hands[seat].filter((card) => card !== move)),
  };
}

/**
 * Checks a history against the cards still held. Each seat is given back what it played, so a card
 * that turns up later proves that it should have followed earlier.
 */
export function replay(ranking: Ranking, score: Score, history: readonly Move[], held: PerSeat<readonly Card[]>): Play {
  const start = emptyTable(ranking.rules, score);
  // This pass only finds out who played what, so it does not matter how a challenge ends.
  const end = foldSteps(history, start, (table, move) => applyToTable(table, move, judgeBy(ranking), true));
  const hands = perSeat((seat) => [...playedBy(end, seat), ...held[seat]]);
  return foldSteps<Play, Move>(history, { ranking, table: start, hands }, applyMove);
}
