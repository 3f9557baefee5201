import * as z from 'zod/mini';
import {
  HAND_SIZE,
  PLAYER_COUNTS,
  SCHLAEGE,
  SEATS,
  SUITS,
  TRICK_SIZE,
  VORHAND,
  deckOf,
  playersAt,
  possibleSchlaege,
  rankingOf,
  seatAfter,
  seated,
  winnerOf,
  type Announcement,
  type Card,
  type Players,
  type Ranking,
  type Rules,
} from '@/lib/engine';
import { cardSchema } from '@/lib/storage/rules-schema';
import { tabFormat } from '@/lib/storage/store';

export const TRICK_NUMBERS = Array.from({ length: HAND_SIZE }, (_, index) => index + 1);

const disputeSchema = z.object({
  schlag: z.optional(z.enum(SCHLAEGE)),
  trumpf: z.optional(z.enum(SUITS)),
  cards: z.array(cardSchema).check(z.maxLength(TRICK_SIZE)),
  trickNumber: z.literal(TRICK_NUMBERS),
  leader: z.literal(SEATS),
  players: z.optional(z.literal(PLAYER_COUNTS)),
});

/** The trick that the referee is asked about. */
export type Dispute = z.infer<typeof disputeSchema>;

export const NEW_GAME: Dispute = { cards: [], trickNumber: 1, leader: VORHAND };

export const DISPUTE = tabFormat('watten.referee', disputeSchema, NEW_GAME);

/** Three play a trick by the rules for four. */
export const rulesAt = (rules: Rules, { players }: Dispute): Rules => seated(rules, players === 2 ? 2 : 4);

/** The announcement stays, and a new game begins. */
export const amongPlayers = (dispute: Dispute, players: Players): Dispute => ({ ...dispute, ...NEW_GAME, players });

/** Without what these rules do not have, since the reader may have changed them meanwhile. */
export const disputeUnder = (rules: Rules, dispute: Dispute): Dispute => ({
  ...dispute,
  schlag: possibleSchlaege(rules).find((schlag) => schlag === dispute.schlag),
  cards: [...new Set(dispute.cards)].filter((card) => deckOf(rules.deck).includes(card)),
});

export const rankingIn = (rules: Rules, { schlag, trumpf }: Dispute): Ranking | null =>
  schlag && trumpf ? rankingOf(rules, { schlag, trumpf }) : null;

/** Another announcement on an empty table is another game. With cards lying it is a correction. */
export function announce(dispute: Dispute, part: Partial<Announcement>): Dispute {
  const isNewGame = dispute.schlag && dispute.trumpf && dispute.cards.length === 0;
  return { ...dispute, ...(isNewGame && NEW_GAME), ...part };
}

export const atTrick = (dispute: Dispute, trickNumber: number): Dispute => ({
  ...dispute,
  trickNumber,
  leader: trickNumber === 1 ? VORHAND : dispute.leader,
});

/** Whoever took the trick leads the next. After the last one a new game begins. */
export function nextTrick(rules: Rules, dispute: Dispute): Dispute {
  if (dispute.trickNumber === HAND_SIZE) return { ...dispute, ...NEW_GAME };
  const ranking = rankingIn(rules, dispute);
  const leader = ranking ? seatAfter(dispute.leader, winnerOf(ranking, dispute.cards), dispute) : dispute.leader;
  return { ...dispute, cards: [], trickNumber: dispute.trickNumber + 1, leader };
}

/** A card that lies is taken back, and a card onto a full trick begins the next. */
export function tapCard(rules: Rules, dispute: Dispute, card: Card): Dispute {
  const { cards } = dispute;
  if (cards.includes(card)) return { ...dispute, cards: cards.filter((each) => each !== card) };
  return cards.length === playersAt(dispute)
    ? { ...nextTrick(rules, dispute), cards: [card] }
    : { ...dispute, cards: [...cards, card] };
}
