import {
  deckOf,
  hasPickedUp,
  knowsAnnouncement,
  roundViewOf,
  strongestFirst,
  topCardsOf,
  cardsIn,
  type Card,
  type Position,
  type Ranking,
} from '@/lib/engine';
import type { TableOptions } from '@/lib/play/practice/options';
import type { GameInPartie } from '@/lib/play/practice/record';

/** What the player sees of a game. The training wheels must not tell a blind partner the announcement. */
export interface Seen {
  view: Position;
  /** Null while the player does not know it. */
  ranking: Ranking | null;
  /** Null while the cards lie face down. */
  hand: readonly Card[] | null;
  /** The cards above the ordinary trumps that are neither played nor in the own hand. */
  topCardsOut: Card[];
}

export function seenOf({ round, seat }: GameInPartie, { sorted }: TableOptions['wheels']): Seen {
  const view = roundViewOf(round, seat);
  const ranking = round.game && knowsAnnouncement(view.rules, seat) ? round.game.ranking : null;
  const bySuit = deckOf(view.rules.deck).filter((card) => view.hand.includes(card));
  const inOrder = ranking ? strongestFirst(ranking, view.hand) : bySuit;
  const gone = [...view.hand, ...cardsIn(view.history)];
  return {
    view,
    ranking,
    hand: hasPickedUp(round, seat) ? (sorted ? inOrder : view.hand) : null,
    topCardsOut: ranking ? topCardsOf(ranking).filter((card) => !gone.includes(card)) : [],
  };
}
