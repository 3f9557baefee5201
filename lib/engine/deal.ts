import { announcersOf, type ShownCards } from './announcement';
import { HAND_SIZE, deckOf, type Card } from './cards';
import { shuffled, type Random } from './random';
import type { Rules } from './rules';
import { SEATS, perSeat, type PerSeat } from './seats';

export interface Deal {
  /** Each in the order dealt. */
  hands: PerSeat<readonly Card[]>;
  stock: readonly Card[];
}

/** Three cards each, then two. */
export function dealCards(rules: Rules, random: Random): Deal {
  const pack = shuffled(deckOf(rules.deck), random);
  const secondRound = 3 * SEATS.length;
  return {
    hands: perSeat((seat) => [
      ...pack.slice(3 * seat, 3 * seat + 3),
      ...pack.slice(secondRound + 2 * seat, secondRound + 2 * seat + 2),
    ]),
    stock: pack.slice(HAND_SIZE * SEATS.length),
  };
}

/** In Ladinisch play nobody chooses: the card dealt first lies at the bottom, and is shown. */
export function bottomCards({ hands }: Deal): ShownCards {
  const announcers = announcersOf();
  return { schlag: hands[announcers.schlag][0], trumpf: hands[announcers.trumpf][0] };
}
