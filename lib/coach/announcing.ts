import {
  SEATS,
  SUITS,
  announcersOf,
  checkCards,
  checkHandSize,
  checkKnownFits,
  checkSchlag,
  deckOf,
  emptyTable,
  isBlind,
  possibleSchlaege,
  refuse,
  schlagShownBy,
  suitOf,
  type Announcement,
  type Card,
  type Position,
  type Schlag,
  type Stake,
  type Suit,
} from '@/lib/engine';
import { sharedRules } from './cache';

/** A checked position in which the seat is about to name the Schlag or the Trumpf. */
export interface Announcing {
  position: Position;
  part: keyof Announcement;
  /** In blind play, only what the hand can show. */
  choices: (Schlag | Suit)[];
  stake: Stake;
  held: (readonly Card[])[];
  unseen: Card[];
}

export function checkAnnouncing(given: Position, part: keyof Announcement): Announcing {
  const rules = sharedRules(given.rules);
  const { seat, hand, known = {} } = given;
  if (rules.announce === 'ladinisch') refuse({ code: 'nobody-announces' });
  if (seat !== announcersOf(given.swapped)[part]) refuse({ code: 'not-the-announcer', seat });
  if (given[part] || given.trumpf || given.history.length > 0) refuse({ code: 'already-announced' });
  // Where the two cards are shown at once, the suit is chosen without knowing the Schlag.
  if (part === 'trumpf' && !given.schlag && !isBlind(rules)) refuse({ code: 'announcement-missing' });

  const position = { ...given, rules, schlag: given.schlag && checkSchlag(rules, given.schlag) };
  const table = emptyTable(rules, given.score);
  const placed = [...hand, ...Object.values(known).flat()];
  checkCards(rules, placed);
  checkHandSize(table, seat, hand);
  checkKnownFits(position, table);

  const all: readonly (Schlag | Suit)[] = part === 'schlag' ? possibleSchlaege(rules) : SUITS;
  const showable: string[] = hand.map((card) => (part === 'schlag' ? schlagShownBy(card) : suitOf(card)));
  return {
    position,
    part,
    choices: all.filter((choice) => !isBlind(rules) || showable.includes(choice)),
    stake: table.stake,
    held: SEATS.map((each) => (each === seat ? hand : (known[each] ?? []))),
    unseen: deckOf(rules.deck).filter((card) => !placed.includes(card)),
  };
}
