import {
  announcersChoose,
  announcersOf,
  checkSchlag,
  possibleSchlaege,
  schlagShownBy,
  type Announcement,
  type Schlag,
} from '../tricks/announcement';
import { SUITS, deckOf, suitOf, type Card, type Suit } from '../basics/cards';
import { checkHandSize } from './game';
import { checkKept, checkKnownFits, checkSeating, type Position } from './position';
import { refuse } from '../basics/refusal';
import { checkCards, isBlind, isShownTogether } from '../basics/rules';
import { SEATS } from '../basics/seats';
import type { Stake } from '../scoring/stake';
import { emptyTable } from './table';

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
  const { rules, seat, hand, known = {} } = given;
  checkSeating(given);
  if (!announcersChoose(rules)) refuse({ code: 'nobody-announces' });
  if (seat !== announcersOf(given.swapped, rules)[part]) refuse({ code: 'not-the-announcer', seat });
  if (given[part] || given.trumpf || given.history.length > 0) refuse({ code: 'already-announced' });
  if (given.schlag && isShownTogether(rules)) refuse({ code: 'shown-together' });
  // A program may ask about a blind suit without giving the Schlag.
  if (part === 'trumpf' && !given.schlag && !isBlind(rules)) refuse({ code: 'announcement-missing' });

  const position = { ...given, schlag: given.schlag && checkSchlag(rules, given.schlag) };
  const table = emptyTable(rules, given.score);
  const placed = [...hand, ...Object.values(known).flat()];
  checkCards(rules, placed);
  checkHandSize(table, seat, hand);
  checkKnownFits(position, table);
  const held = SEATS.map((each) => (each === seat ? hand : (known[each] ?? [])));
  const unseen = deckOf(rules.deck).filter((card) => !placed.includes(card));
  checkKept(position, (each) => held[each], unseen);

  const all: readonly (Schlag | Suit)[] = part === 'schlag' ? possibleSchlaege(rules) : SUITS;
  const showable: string[] = hand.map((card) => (part === 'schlag' ? schlagShownBy(card) : suitOf(card)));
  return {
    position,
    part,
    choices: all.filter((choice) => !isBlind(rules) || showable.includes(choice)),
    stake: table.stake,
    held,
    unseen,
  };
}
