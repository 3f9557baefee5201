import { announcersOf, type ShownCards } from '../tricks/announcement';
import { HAND_SIZE, deckOf, type Card } from '../basics/cards';
import { shuffled, type Random } from '../basics/random';
import type { Rules } from '../basics/rules';
import { abheberAt, isAnnouncer, perSeat, playersAt, type PerSeat, type Seat, type Seating } from '../basics/seats';

export interface Deal {
  /** Each in the order dealt. */
  hands: PerSeat<readonly Card[]>;
  stock: readonly Card[];
}

const ROUNDS = [3, HAND_SIZE];

/** Three cards each, then two. Cards kept at the cut count towards the first three. */
export function dealFrom(
  pack: readonly Card[],
  kept: PerSeat<readonly Card[]> = [[], [], [], []],
  seating?: Seating,
): Deal {
  const stock = [...pack];
  const hands = perSeat((seat) => [...kept[seat]]);
  for (const upTo of ROUNDS)
    for (const hand of hands.slice(0, playersAt(seating))) hand.push(...stock.splice(0, upTo - hand.length));
  return { hands, stock };
}

export const dealCards = (rules: Rules, random: Random): Deal =>
  dealFrom(shuffled(deckOf(rules.deck), random), undefined, rules);

/** The stock's cards that a seat gets to see after the deal. Where one lies face up, it is the bottom card. */
export function stockSeenBy(rules: Rules, stock: readonly Card[], seat: Seat): Card[] {
  const [top, bottom] = [stock[0], stock[stock.length - 1]];
  switch (rules.stockLook) {
    case 'none':
      return [];
    case 'cutter':
      return seat === abheberAt(rules) ? [bottom] : [];
    case 'announcers':
      return isAnnouncer(seat, rules) ? [top, bottom] : [];
    case 'open':
      return [bottom];
  }
}

/** In Ladinisch play nobody chooses: the card dealt first lies at the bottom, and is shown. */
export function bottomCards({ hands }: Pick<Deal, 'hands'>, swapped = false): ShownCards {
  const announcers = announcersOf(swapped);
  return { schlag: hands[announcers.schlag][0], trumpf: hands[announcers.trumpf][0] };
}
