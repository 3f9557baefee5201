import {
  CARD_COUNT,
  CARD_IDS,
  HAND_SIZE,
  SEATS,
  answersCall,
  callOf,
  callerOf,
  forcesFollowing,
  isCallMove,
  isSmallTrump,
  keptStillHidden,
  lastTrickLimitBinds,
  mayOpenInLastTrick,
  partnerOf,
  playedBy,
  seatOnTurn,
  seatsAt,
  signsCover,
  signsFor,
  signsStillHeld,
  turnAt,
  whyNotBound,
  type Announcing,
  type Card,
  type Position,
  type Ranking,
  type Seat,
  type Seating,
  type Situation,
} from '@/lib/engine';
import type { Step } from './history';
import { SLOTS } from '../playout/playout';

/** A run of slots to fill with unseen cards. */
export interface Gap {
  first: number;
  size: number;
  /** 1 for each card that may lie here; null if any may. */
  allowed: Uint8Array | null;
}

/** The cards whose slot is certain, and what may lie in the others. */
export interface HiddenHands {
  cards: Uint8Array;
  /** The most restricted first, so that a draw rarely runs out of cards. */
  gaps: Gap[];
}

type CardTest = (card: Card) => boolean;

export const failedToFollow = (ranking: Ranking, { move, before }: Step, seat: Seat): boolean =>
  !isCallMove(move) &&
  seatOnTurn(before) === seat &&
  !answersCall(ranking, move, before.trick.cards) &&
  !whyNotBound(ranking, turnAt(before));

/** Reads hidden cards from the rules: who did not follow has nothing to follow with, who raised late was allowed to. */
function testsFromPlay(ranking: Ranking, steps: readonly Step[], seat: Seat, readsCalls: boolean): CardTest[] {
  return steps.flatMap(({ move, before }): CardTest[] => {
    if (isCallMove(move)) {
      const limited = callerOf(move) === seat && callOf(move) === 'raise' && lastTrickLimitBinds(before, seat);
      const isProof = readsCalls && ranking.rules.bidding.lastTrickLimit !== 'challenge';
      return limited && isProof ? [(card) => mayOpenInLastTrick(ranking, before.trick.cards[0], card)] : [];
    }
    return failedToFollow(ranking, { move, before }, seat) ? [(card) => !forcesFollowing(ranking, card)] : [];
  });
}

function gapOf(first: number, size: number, tests: readonly CardTest[], unseen: readonly Card[]): Gap {
  if (tests.length === 0) return { first, size, allowed: null };
  const allowed = new Uint8Array(CARD_COUNT);
  for (const card of unseen) allowed[CARD_IDS[card]] = Number(tests.every((test) => test(card)));
  return { first, size, allowed };
}

const roomIn = ({ allowed }: Gap): number => allowed?.reduce((sum, each) => sum + each, 0) ?? CARD_COUNT;

/** Puts each seat's known cards into its first slots. */
export function handsAround(known: readonly (readonly Card[])[], seating: Seating): HiddenHands {
  const cards = new Uint8Array(SLOTS);
  const gaps = seatsAt(seating).map((seat): Gap => {
    // Sorted, so that the order of a hand never changes a verdict.
    cards.set(Uint8Array.from(known[seat], (card) => CARD_IDS[card]).sort(), seat * HAND_SIZE);
    return { first: seat * HAND_SIZE + known[seat].length, size: HAND_SIZE - known[seat].length, allowed: null };
  });
  return { cards, gaps };
}

/** A seat's hidden cards, the first `kept` of which are Kritische from the cut. */
function gapsWithKept(
  { rules }: Position,
  { first, size }: Gap,
  kept: number,
  tests: readonly CardTest[],
  unseen: readonly Card[],
): Gap[] {
  const isKritisch: CardTest = (card) => rules.kritische.includes(card);
  const rest = gapOf(first + kept, size - kept, tests, unseen);
  return kept === 0 ? [rest] : [gapOf(first, kept, [...tests, isKritisch], unseen), rest];
}

const inDrawingOrder = (gaps: Gap[]): Gap[] => gaps.filter((gap) => gap.size > 0).sort((a, b) => roomIn(a) - roomIn(b));

/** Before the announcement. */
export function dealtHandsOf({ position, held, unseen }: Announcing, readsTable: boolean): HiddenHands {
  const { cards, gaps } = handsAround(held, position.rules);
  const split = gaps.flatMap((gap, seat) =>
    gapsWithKept(position, gap, readsTable ? keptStillHidden(position, SEATS[seat], held[seat]) : 0, [], unseen),
  );
  return { cards, gaps: inDrawingOrder(split) };
}

/** One for each ranking that the seat holds possible. */
export function hiddenHandsOf(situation: Situation, steps: readonly Step[], readsCalls: boolean): HiddenHands[] {
  const { position, table, held, unseen, rankings } = situation;
  const played = SEATS.map((seat) => playedBy(table, seat));
  const { cards, gaps } = handsAround(
    SEATS.map((seat) => [...played[seat], ...held[seat]]),
    position.rules,
  );

  const gapsAt = (ranking: Ranking, seat: Seat): Gap[] => {
    const { first, size } = gaps[seat];
    if (size === 0) return [];
    const tests = testsFromPlay(ranking, steps, seat, readsCalls);
    if (!position.signs || seat !== partnerOf(position.seat)) {
      const kept = readsCalls ? keptStillHidden(position, seat, [...played[seat], ...held[seat]]) : 0;
      return gapsWithKept(position, gaps[seat], kept, tests, unseen);
    }
    const signs = signsStillHeld(ranking, position.signs, played[seat]);
    const known = signsFor(ranking, held[seat]);
    const linke = signs.linke - known.linke;
    const small = signs.trumps ? signs.trumps.small - known.trumps.small : 0;
    return [
      gapOf(first, linke, [...tests, (card) => ranking.role[card] === 'linke'], unseen),
      gapOf(first + linke, small, [...tests, (card) => isSmallTrump(ranking, card)], unseen),
      gapOf(
        first + linke + small,
        size - linke - small,
        [...tests, (card) => !signsCover(ranking, signs, card)],
        unseen,
      ),
    ];
  };
  return rankings.map((ranking) => ({
    cards,
    gaps: inDrawingOrder(seatsAt(position.rules).flatMap((seat) => gapsAt(ranking, seat))),
  }));
}
