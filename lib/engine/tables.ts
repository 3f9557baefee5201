import { ALL_CARDS, SUITS, deckOf, suitOf, type Card } from './cards';
import { answersCall, endsDuty, forcesFollowing, whyNotBound } from './follow';
import { beats, type Ranking } from './ranking';
import { SEATS, isAnnouncer } from './seats';

/** A card's index in `ALL_CARDS`. */
export type CardId = number;

export const CARD_COUNT = ALL_CARDS.length;
export const CARD_IDS = Object.fromEntries(ALL_CARDS.map((card, id) => [card, id])) as Record<Card, CardId>;

/** The bits of `CardTables.duty`. */
export const DUTY = { forces: 1, answers: 2, ends: 4 } as const;

/** The engine's answers about one ranking, indexed by card id, for searches that ask millions of times. */
export interface CardTables {
  ranking: Ranking;
  strength: Uint8Array;
  /** 1 at `best * CARD_COUNT + card` if the card takes the trick from `best`. */
  beats: Uint8Array;
  /** The plain cards suit by suit, then all others, each run from weak to strong. */
  inOrder: Uint8Array;
  /** Where each card stands in `inOrder`. */
  place: Uint8Array;
  /** A bit of its own for each card of the deck that is not plain, a "top". */
  topBit: Int32Array;
  /** The tops that beat each card. */
  topsAbove: Int32Array;
  duty: Uint8Array;
  /** The seats that a lead binds, one bit each: in the first trick, and in the later ones. */
  bindsFirst: Uint8Array;
  bindsLater: Uint8Array;
}

const maskOf = (seats: readonly number[]): number => seats.reduce((mask, seat) => mask | (1 << seat), 0);
const ANNOUNCERS = maskOf(SEATS.filter(isAnnouncer));
const PARTNERS = maskOf(SEATS) ^ ANNOUNCERS;

function buildTables(ranking: Ranking): CardTables {
  const bytes = (valueOf: (card: Card, id: CardId) => number): Uint8Array => new Uint8Array(ALL_CARDS.map(valueOf));
  const strength = bytes((card) => ranking.strength[card]);
  const run = bytes((card) => (ranking.role[card] === 'plain' ? SUITS.indexOf(suitOf(card)) : SUITS.length));
  const inOrder = ALL_CARDS.map((_, id) => id).sort((a, b) => run[a] - run[b] || strength[a] - strength[b]);
  const tops = inOrder.filter((id) => run[id] === SUITS.length && deckOf(ranking.rules.deck).includes(ALL_CARDS[id]));

  const topBit = new Int32Array(CARD_COUNT);
  tops.forEach((id, index) => (topBit[id] = 1 << index));
  const beatsTable = new Uint8Array(CARD_COUNT * CARD_COUNT);
  const topsAbove = new Int32Array(CARD_COUNT);
  for (let best = 0; best < CARD_COUNT; best++) {
    for (let card = 0; card < CARD_COUNT; card++) {
      if (!beats(ranking, ALL_CARDS[card], ALL_CARDS[best])) continue;
      beatsTable[best * CARD_COUNT + card] = 1;
      topsAbove[best] |= topBit[card];
    }
  }

  const seatsBoundBy = (lead: Card, trickNumber: number): number => {
    const binds = (announcer: boolean): boolean => !whyNotBound(ranking, { trick: [lead], trickNumber, announcer });
    return (binds(true) ? ANNOUNCERS : 0) | (binds(false) ? PARTNERS : 0);
  };
  return {
    ranking,
    strength,
    beats: beatsTable,
    inOrder: new Uint8Array(inOrder),
    place: bytes((_, id) => inOrder.indexOf(id)),
    topBit,
    topsAbove,
    duty: bytes(
      (card) =>
        (forcesFollowing(ranking, card) ? DUTY.forces : 0) |
        (answersCall(ranking, card) ? DUTY.answers : 0) |
        (endsDuty(ranking, card) ? DUTY.ends : 0),
    ),
    bindsFirst: bytes((card) => seatsBoundBy(card, 1)),
    bindsLater: bytes((card) => seatsBoundBy(card, 2)),
  };
}

const cache = new WeakMap<Ranking, CardTables>();

export function tablesOf(ranking: Ranking): CardTables {
  let tables = cache.get(ranking);
  if (!tables) cache.set(ranking, (tables = buildTables(ranking)));
  return tables;
}
