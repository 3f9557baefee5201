import { TRICKS_TO_WIN } from '@/lib/engine';
import { countBits, highestBit, lowestBit } from '../playout/bits';
import { LiveCards } from './live-cards';
import { UNDECIDED, type Playout } from '../playout/playout';

/**
 * The winning team in the lowest bit, and above it the cards on which the proof rests. All other cards only
 * lost tricks, so it holds as well if a seat swaps two of them: one refuted discard refutes the rest.
 */
type Proof = number;
const NO_PROOF = -1;

const cards = new LiveCards();
const { hands, beatenBy, beating, context, sameDuty, bindsFirst, bindsLater } = cards;

const MEMO_BITS = 10;
const memoKeys = new Int32Array(1 << MEMO_BITS);
const memoProofs = new Int32Array(1 << MEMO_BITS);
/** Which search wrote each entry, so that none needs clearing. */
const memoSearches = new Float64Array(1 << MEMO_BITS);
let searches = 0;

/**
 * Tops played in different tricks take one each, less one for every top of the others that is as high. Returns
 * the tops that secure `need` tricks in this way, or 0. `tricks` excludes the running one, which `lying` may add.
 */
function sureTops(own: number, theirs: number, lying: number, need: number, tricks: number): number {
  let count = 0;
  for (let rest = own; rest;) {
    const card = highestBit(rest);
    rest ^= 1 << card;
    if (++count < need) continue;
    const asHigh = context[card];
    const spare = (lying & asHigh ? tricks + 1 : tricks) - need;
    const losses = countBits(theirs & asHigh);
    if (losses <= count - need && losses <= spare) return asHigh;
    if (count > tricks) break;
  }
  return 0;
}

function sureTopsOf(
  team: number,
  live: number,
  best: number,
  bestSeat: number,
  bound: number,
  need: number,
  tricks: number,
): number {
  const tops = live & cards.tops;
  const lying = best & cards.tops;
  const theirs = tops & ~(hands[team] | hands[team + 2]);
  if (!bound && !(live & cards.calling)) {
    const ours = (bestSeat & 1) === team ? lying : 0;
    return sureTops((tops ^ theirs) | ours, theirs, ours, need, best ? tricks - 1 : tricks);
  }
  // The duty to follow can force both partners' tops into one trick, so only one hand may be counted.
  const against = (bestSeat & 1) === team ? theirs : theirs | lying;
  return (
    sureTops((tops & hands[team]) | (bestSeat === team ? lying : 0), against, 0, need, tricks) ||
    sureTops((tops & hands[team + 2]) | (bestSeat === team + 2 ? lying : 0), against, 0, need, tricks)
  );
}

/** `best` is the bit of the card that holds the trick, or 0 before the lead. */
function sureWinner(live: number, best: number, bestSeat: number, bound: number, need0: number, need1: number): Proof {
  const tricks = need0 + need1 - 1;
  const forTeam0 = sureTopsOf(0, live, best, bestSeat, bound, need0, tricks);
  if (forTeam0) return forTeam0 << 1;
  const forTeam1 = sureTopsOf(1, live, best, bestSeat, bound, need1, tricks);
  return forTeam1 ? (forTeam1 << 1) | 1 : NO_PROOF;
}

function fromLead(live: number, leader: number, need0: number, need1: number): Proof {
  if (need0 === 0) return 0;
  if (need1 === 0) return 1;
  const sure = sureWinner(live, 0, 0, 0, need0, need1);
  if (sure !== NO_PROOF) return sure;
  const key = live | (leader << 20) | (need0 << 22);
  const at = Math.imul(key, 0x9e3779b1) >>> (32 - MEMO_BITS);
  if (memoKeys[at] === key && memoSearches[at] === searches) return memoProofs[at];
  const proof = search(live, leader, 0, 0, 0, 0, need0, need1);
  memoKeys[at] = key;
  memoProofs[at] = proof;
  memoSearches[at] = searches;
  return proof;
}

/** The card most likely to win. Any choice is correct; a good one is fast. */
function firstChoice(moves: number, live: number, seat: number, lying: number, best: number, bestSeat: number): number {
  if (lying === 0) return lowestBit(moves);
  const takers = moves & beatenBy[best];
  const next = lying === cards.last ? 0 : hands[(seat + 1) & cards.last] & live;
  const partnerHolds = ((bestSeat ^ seat) & 1) === 0;
  if (partnerHolds && ((cards.tops >> best) & 1 || !(next & beatenBy[best]))) return lowestBit(moves);
  if (lying === 1 && next) {
    const safe = beatenBy[best] & beatenBy[highestBit(next)];
    const cheapest = lowestBit(safe & (moves | (hands[seat ^ 2] & live)));
    if (cheapest >= 0 && !((moves >> cheapest) & 1)) return lowestBit(moves);
  }
  return lowestBit(takers || moves);
}

/** The cards that no card of another seat tells apart from the next lower one in the hand. */
function twinsIn(legal: number, others: number): number {
  let twins = 0;
  for (let lower = lowestBit(legal), rest = legal & (legal - 1); rest; rest &= rest - 1) {
    const card = lowestBit(rest);
    const differences = (beatenBy[card] ^ beatenBy[lower]) | (beating[card] ^ beating[lower]);
    if (!(differences & others)) twins |= sameDuty[lower] & (1 << card);
    lower = card;
  }
  return twins;
}

/** A twin was never tried, so a proof that rests on one of the pair rests on both. */
function withTwins(restsOn: number, twins: number, legal: number): number {
  let all = restsOn;
  for (let rest = twins; rest; rest &= rest - 1) {
    const card = lowestBit(rest);
    const lower = highestBit(legal & ((1 << card) - 1));
    if (all & ((1 << card) | (1 << lower))) all |= context[card] | context[lower];
  }
  return all;
}

/** `lying` counts the cards in the trick; `need0` and `need1` are the tricks that each team still lacks. */
function search(
  live: number,
  seat: number,
  lying: number,
  best: number,
  bestSeat: number,
  bound: number,
  need0: number,
  need1: number,
): Proof {
  // Counting pays only here: one card earlier it rarely decides, one later the next lead is about to count anyway.
  if (lying === 2) {
    const sure = sureWinner(live, 1 << best, bestSeat, bound, need0, need1);
    if (sure !== NO_PROOF) return sure;
  }
  const team = seat & 1;
  const hand = hands[seat] & live;
  const takers = lying ? beatenBy[best] : -1;
  const isForced = (bound >> seat) & 1 && hand & cards.forcing;
  const legal = isForced ? hand & (cards.answering | (cards.answeringIfWinning & takers)) : hand;
  const twins = twinsIn(legal, (live ^ hand) | (lying ? 1 << best : 0));
  const binds = need0 + need1 === 2 * TRICKS_TO_WIN ? bindsFirst : bindsLater;

  let restsOn = 0;
  let moves = legal ^ twins;
  for (let card = firstChoice(moves, live, seat, lying, best, bestSeat); moves; card = lowestBit(moves)) {
    const bit = 1 << card;
    const holding = takers & bit ? card : best;
    const holder = takers & bit ? seat : bestSeat;
    const stillBound = lying === 0 ? binds[card] : cards.ending & bit ? 0 : bound;
    const proof =
      lying === cards.last
        ? fromLead(live ^ bit, holder, need0 - (~holder & 1), need1 - (holder & 1)) | (context[holding] << 1)
        : search(live ^ bit, (seat + 1) & cards.last, lying + 1, holding, holder, stillBound, need0, need1);
    if ((proof & 1) === team) return proof;
    restsOn |= proof >> 1;
    moves &= (proof >> 1) & bit ? ~bit : (proof >> 1) | ~sameDuty[card];
  }
  return (withTwins(restsOn, twins, legal) << 1) | (team ^ 1);
}

/** The team that wins from here with all cards open and best play. */
export function solvePlayout(playout: Playout): number {
  if (playout.winner() !== UNDECIDED) return playout.winner();
  const { turn, played, bestSeat, bound, wonByTeam0, wonByTeam1 } = playout;
  cards.load(playout);
  searches++;
  const live = hands[0] | hands[1] | hands[2] | hands[3];
  const [need0, need1] = [TRICKS_TO_WIN - wonByTeam0, TRICKS_TO_WIN - wonByTeam1];
  return search(live, turn, played & cards.last, cards.best, bestSeat, bound, need0, need1) & 1;
}
