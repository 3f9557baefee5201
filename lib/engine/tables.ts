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

const maskOf = <T>(items: readonly T[], isSet: (item: T) => boolean): number =>
  items.reduce((mask, item, index) => (isSet(item) ? mask | (1 << index) : mask), 0);

function buildTables(ranking: Ranking): CardTables {
  const isPlain = (card: Card): boolean => ranking.role[card] === 'plain';
  const runOf = (card: Card): number => (isPlain(card) ? SUITS.indexOf(suitOf(card)) : SUITS.length);
  const inOrder = ALL_CARDS.toSorted((a, b) => runOf(a) - runOf(b) || ranking.strength[a] - ranking.strength[b]);
  const tops = inOrder.filter((card) => !isPlain(card) && deckOf(ranking.rules.deck).includes(card));
  const seatsBoundBy = (lead: Card, trickNumber: number): number =>
    maskOf(SEATS, (seat) => !whyNotBound(ranking, { trick: [lead], trickNumber, announcer: isAnnouncer(seat) }));
  return {
    ranking,
    strength: Uint8Array.from(ALL_CARDS, (card) => ranking.strength[card]),
    beats: Uint8Array.from(ALL_CARDS.flatMap((best) => ALL_CARDS.map((card) => Number(beats(ranking, card, best))))),
    inOrder: Uint8Array.from(inOrder, (card) => CARD_IDS[card]),
    place: Uint8Array.from(ALL_CARDS, (card) => inOrder.indexOf(card)),
    topBit: Int32Array.from(ALL_CARDS, (card) => maskOf(tops, (top) => top === card)),
    topsAbove: Int32Array.from(ALL_CARDS, (card) => maskOf(tops, (top) => beats(ranking, top, card))),
    duty: Uint8Array.from(
      ALL_CARDS,
      (card) =>
        (forcesFollowing(ranking, card) ? DUTY.forces : 0) |
        (answersCall(ranking, card) ? DUTY.answers : 0) |
        (endsDuty(ranking, card) ? DUTY.ends : 0),
    ),
    bindsFirst: Uint8Array.from(ALL_CARDS, (card) => seatsBoundBy(card, 1)),
    bindsLater: Uint8Array.from(ALL_CARDS, (card) => seatsBoundBy(card, 2)),
  };
}

const cache = new WeakMap<Ranking, CardTables>();

export function tablesOf(ranking: Ranking): CardTables {
  let tables = cache.get(ranking);
  if (!tables) cache.set(ranking, (tables = buildTables(ranking)));
  return tables;
}
