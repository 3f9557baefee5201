import { ALL_CARDS, SUITS, deckOf, suitOf, type Card } from '../basics/cards';
import { alwaysAnswers, answersIfWinning, endsDuty, forcesFollowing, whyNotBound } from './follow';
import { beats, type Ranking } from './ranking';
import { VORHAND, geberAt, playersAt } from '../basics/seats';
import { hasOwnSign } from './signs';

/** A card's index in `ALL_CARDS`. */
export type CardId = number;

export const CARD_COUNT = ALL_CARDS.length;
export const CARD_IDS = Object.fromEntries(ALL_CARDS.map((card, id) => [card, id])) as Record<Card, CardId>;

/** The bits of `CardLookup.duty`. */
export const DUTY = { forces: 1, answers: 2, ends: 4, answersIfWinning: 8 } as const;

/** The engine's answers about one ranking, indexed by card id, for searches that ask millions of times. */
export interface CardLookup {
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
  /** The tops that a partner's signs tell of. */
  signedTops: number;
  duty: Uint8Array;
  /** The seats that a lead binds, one bit each: in the first trick, and in the later ones. */
  bindsFirst: Uint8Array;
  bindsLater: Uint8Array;
}

function seatsBoundBy(ranking: Ranking, lead: Card, trickNumber: number): number {
  const trick = [lead];
  const announcers = (1 << VORHAND) | (1 << geberAt(ranking.rules));
  return (
    (whyNotBound(ranking, { trick, trickNumber, announcer: true }) ? 0 : announcers) |
    (whyNotBound(ranking, { trick, trickNumber, announcer: false })
      ? 0
      : ((1 << playersAt(ranking.rules)) - 1) ^ announcers)
  );
}

const dutyOf = (ranking: Ranking, card: Card): number =>
  (forcesFollowing(ranking, card) ? DUTY.forces : 0) |
  (alwaysAnswers(ranking, card) ? DUTY.answers : 0) |
  (answersIfWinning(ranking, card) ? DUTY.answersIfWinning : 0) |
  (endsDuty(ranking, card) ? DUTY.ends : 0);

function orderOf({ role, strength }: Ranking): CardId[] {
  const keys = ALL_CARDS.map(
    (card) => 100 * (role[card] === 'plain' ? SUITS.indexOf(suitOf(card)) : SUITS.length) + strength[card],
  );
  return keys.map((_, id) => id).sort((a, b) => keys[a] - keys[b]);
}

/** Only a card that stands later in the order can take a trick from another. */
function fillBeats(lookup: CardLookup, place: number): void {
  const { ranking, inOrder } = lookup;
  const best = inOrder[place];
  for (let later = place + 1; later < CARD_COUNT; later++) {
    const card = inOrder[later];
    if (!beats(ranking, ALL_CARDS[card], ALL_CARDS[best])) continue;
    lookup.beats[best * CARD_COUNT + card] = 1;
    lookup.topsAbove[best] |= lookup.topBit[card];
  }
}

function buildLookup(ranking: Ranking): CardLookup {
  const lookup: CardLookup = {
    ranking,
    strength: new Uint8Array(CARD_COUNT),
    beats: new Uint8Array(CARD_COUNT * CARD_COUNT),
    inOrder: new Uint8Array(orderOf(ranking)),
    place: new Uint8Array(CARD_COUNT),
    topBit: new Int32Array(CARD_COUNT),
    topsAbove: new Int32Array(CARD_COUNT),
    signedTops: 0,
    duty: new Uint8Array(CARD_COUNT),
    bindsFirst: new Uint8Array(CARD_COUNT),
    bindsLater: new Uint8Array(CARD_COUNT),
  };
  const deck = deckOf(ranking.rules.deck);
  for (let place = CARD_COUNT - 1, tops = 0; place >= 0; place--) {
    const id = lookup.inOrder[place];
    const card = ALL_CARDS[id];
    if (ranking.role[card] !== 'plain' && deck.includes(card)) lookup.topBit[id] = 1 << tops++;
    if (hasOwnSign(ranking, card) || ranking.role[card] === 'linke') lookup.signedTops |= lookup.topBit[id];
    lookup.place[id] = place;
    lookup.strength[id] = ranking.strength[card];
    lookup.duty[id] = dutyOf(ranking, card);
    lookup.bindsFirst[id] = seatsBoundBy(ranking, card, 1);
    lookup.bindsLater[id] = seatsBoundBy(ranking, card, 2);
    fillBeats(lookup, place);
  }
  return lookup;
}

const cache = new WeakMap<Ranking, CardLookup>();

export function lookupOf(ranking: Ranking): CardLookup {
  let lookup = cache.get(ranking);
  if (!lookup) cache.set(ranking, (lookup = buildLookup(ranking)));
  return lookup;
}
