import { RANKS, SUITS, WELI, rankOf, suitOf, type Card, type Suit } from '../basics/cards';
import { refuseIf, type Refusal } from '../basics/refusal';
import { announceModeOf, isBlind, type Rules } from '../basics/rules';
import { VORHAND, geberAt, isAnnouncer, type Seat, type Seating } from '../basics/seats';

/** `W` is the Weli. */
export const SCHLAEGE = ['W', ...RANKS] as const;
export type Schlag = (typeof SCHLAEGE)[number];

export interface Announcement {
  schlag: Schlag;
  trumpf: Suit;
}

/** The cards that the announcers show each other in blind and Ladinisch play. */
export interface ShownCards {
  schlag: Card;
  trumpf: Card;
}

function whyNotSchlag(rules: Rules, schlag: Schlag): Refusal | null {
  if (schlag === '6' && rules.deck !== 36) return { code: 'schlag-not-in-deck', deck: rules.deck };
  if (schlag !== 'W') return null;
  if (rules.deck === 32) return { code: 'schlag-not-in-deck', deck: rules.deck };
  // A shown Weli always means W; only naming it aloud can be forbidden.
  if (isBlind(rules)) return null;
  if (rules.kritische.includes(WELI)) return { code: 'weli-is-kritisch' };
  return rules.weliAsSchlag ? null : { code: 'weli-not-schlag' };
}

/** With 33 cards the only six is the Weli, so `6` comes back as `W`. */
export function checkSchlag(rules: Rules, written: Schlag): Schlag {
  const schlag = written === '6' && rules.deck === 33 ? 'W' : written;
  refuseIf(whyNotSchlag(rules, schlag));
  return schlag;
}

export const possibleSchlaege = (rules: Rules): Schlag[] => SCHLAEGE.filter((schlag) => !whyNotSchlag(rules, schlag));

export const possibleAnnouncements = (rules: Rules): Announcement[] =>
  possibleSchlaege(rules).flatMap((schlag) => SUITS.map((trumpf) => ({ schlag, trumpf })));

export const schlagShownBy = (card: Card): Schlag => (card === WELI ? 'W' : rankOf(card));

export const announcementShownBy = (shown: ShownCards): Announcement => ({
  schlag: schlagShownBy(shown.schlag),
  trumpf: suitOf(shown.trumpf),
});

/** Who names what; a Schlagwechsel swaps the two. */
export const announcersOf = (swapped = false, seating?: Seating): Record<keyof Announcement, Seat> =>
  swapped ? { schlag: geberAt(seating), trumpf: VORHAND } : { schlag: VORHAND, trumpf: geberAt(seating) };

export const knowsAnnouncement = (rules: Rules, seat: Seat): boolean => !isBlind(rules) || isAnnouncer(seat);

/** In Ladinisch nobody has a choice: the bottom cards decide. */
export const announcersChoose = (rules: Rules): boolean => announceModeOf(rules) !== 'ladinisch';
