import { CARD_COUNT, DUTY, HAND_SIZE, TRICKS_TO_WIN } from '@/lib/engine';
import { highestBit, lowestBit } from './bits';
import { SLOTS, type Playout } from './playout';

// The live cards are numbered in the order of `CardTables.inOrder`, so any set of them is one small integer.
const hands = new Int32Array(4);
const beatenBy = new Int32Array(SLOTS);
const beating = new Int32Array(SLOTS);
/** Each card with those of equal strength: only the Linken have any. */
const equals = new Int32Array(SLOTS);
const bindsFirst = new Int32Array(SLOTS);
const bindsLater = new Int32Array(SLOTS);
const dutyKind = new Int32Array(SLOTS);
const cardAt = new Int32Array(SLOTS);
const ownerAtPlace = new Int8Array(CARD_COUNT);
const sets = { tops: 0, forcing: 0, answering: 0, ending: 0, calling: 0 };

const MEMO_BITS = 12;
const memoKeys = new Int32Array(1 << MEMO_BITS);
/** The number of the search that wrote the entry, times two, plus the winner. */
const memoValues = new Int32Array(1 << MEMO_BITS);
let searchNumber = 0;
export const stats = { nodes: 0 };

const ON_TABLE = 5;

function numberCards(playout: Playout): number {
  const { tables, cards } = playout;
  ownerAtPlace.fill(0);
  for (let rest = playout.held; rest; rest &= rest - 1) {
    const slot = lowestBit(rest);
    ownerAtPlace[tables.place[cards[slot]]] = 1 + ((slot / HAND_SIZE) | 0);
  }
  if (playout.played & 3) ownerAtPlace[tables.place[playout.best]] = ON_TABLE;

  hands[0] = hands[1] = hands[2] = hands[3] = 0;
  sets.tops = sets.forcing = sets.answering = sets.ending = sets.calling = 0;
  let count = 0;
  let best = 0;
  for (let place = 0; place < CARD_COUNT; place++) {
    const owner = ownerAtPlace[place];
    if (!owner) continue;
    const card = tables.inOrder[place];
    const bit = 1 << count;
    const duty = tables.duty[card];
    if (owner === ON_TABLE) best = count;
    else hands[owner - 1] |= bit;
    if (tables.topBit[card]) sets.tops |= bit;
    if (duty & DUTY.forces) sets.forcing |= bit;
    if (duty & DUTY.answers) sets.answering |= bit;
    if (duty & DUTY.ends) sets.ending |= bit;
    if (tables.bindsLater[card]) sets.calling |= bit;
    bindsFirst[count] = tables.bindsFirst[card];
    bindsLater[count] = tables.bindsLater[card];
    dutyKind[count] = duty | (bindsFirst[count] << 3) | (bindsLater[count] << 7);
    cardAt[count++] = card;
  }
  for (let card = 0; card < count; card++) beatenBy[card] = beating[card] = 0;
  for (let high = 0; high < count; high++) {
    equals[high] = 1 << high;
    for (let low = 0; low < high; low++) {
      if (tables.beats[cardAt[low] * CARD_COUNT + cardAt[high]]) {
        beatenBy[low] |= 1 << high;
        beating[high] |= 1 << low;
      } else if ((sets.tops >> low) & 1) equals[high] |= 1 << low;
    }
  }
  return best;
}

function sureWinner(live: number, need0: number, need1: number): number {
  if (live & sets.calling) return -1;
  const team0 = hands[0] | hands[2];
  let lead = 0;
  for (let rest = live & sets.tops; rest;) {
    const tier = equals[highestBit(rest)] & rest;
    rest ^= tier;
    for (let each = tier; each; each &= each - 1) lead += each & -each & team0 ? 1 : -1;
    if (lead >= need0) return 0;
    if (-lead >= need1) return 1;
  }
  return -1;
}

function fromLead(live: number, leader: number, need0: number, need1: number): number {
  if (need0 === 0) return 0;
  if (need1 === 0) return 1;
  const sure = sureWinner(live, need0, need1);
  if (sure >= 0) return sure;
  const key = live | (leader << 20) | (need0 << 22);
  const at = Math.imul(key, 0x9e3779b1) >>> (32 - MEMO_BITS);
  if (memoKeys[at] === key && memoValues[at] >> 1 === searchNumber) return memoValues[at] & 1;
  const winner = search(live, leader, 0, 0, 0, 0, need0, need1);
  memoKeys[at] = key;
  memoValues[at] = (searchNumber << 1) | winner;
  return winner;
}

function search(
  live: number,
  seat: number,
  lying: number,
  best: number,
  bestSeat: number,
  bound: number,
  need0: number,
  need1: number,
): number {
  const team = seat & 1;
  const hand = hands[seat] & live;
  const legal = (bound >> seat) & 1 && hand & sets.forcing ? hand & sets.answering : hand;
  const takers = lying ? beatenBy[best] : -1;
  const others = (live ^ hand) | (lying ? 1 << best : 0);
  let moves = 0;
  for (let rest = legal, last = -1; rest; rest &= rest - 1) {
    const card = lowestBit(rest);
    if (
      last < 0 ||
      ((beatenBy[card] ^ beatenBy[last]) | (beating[card] ^ beating[last])) & others ||
      dutyKind[card] !== dutyKind[last]
    )
      moves |= 1 << card;
    last = card;
  }
  let first = lying && (bestSeat & 1) !== team ? moves & takers : 0;
  while (moves) {
    const card = lowestBit(first || moves);
    const bit = 1 << card;
    moves ^= bit;
    first &= ~bit;
    const holder = takers & bit ? seat : bestSeat;
    const nowBound = lying ? (sets.ending & bit ? 0 : bound) : (need0 + need1 === 6 ? bindsFirst : bindsLater)[card];
    const winner =
      lying === 3
        ? fromLead(live ^ bit, holder, need0 - (~holder & 1), need1 - (holder & 1))
        : search(live ^ bit, (seat + 1) & 3, lying + 1, takers & bit ? card : best, holder, nowBound, need0, need1);
    if (winner === team) return team;
  }
  return team ^ 1;
}

/** The team that wins from here with all cards open and best play. */
export function solvePlayout(playout: Playout): number {
  if (playout.winner() >= 0) return playout.winner();
  const best = numberCards(playout);
  searchNumber = (searchNumber + 1) & 0x1fffffff;
  const live = hands[0] | hands[1] | hands[2] | hands[3];
  return search(
    live,
    playout.turn,
    playout.played & 3,
    best,
    playout.bestSeat,
    playout.bound,
    TRICKS_TO_WIN - playout.wonByTeam0,
    TRICKS_TO_WIN - playout.wonByTeam1,
  );
}
