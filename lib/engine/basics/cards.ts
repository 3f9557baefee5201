export const SUITS = ['H', 'S', 'E', 'L'] as const;
/** From low to high. */
export const RANKS = ['6', '7', '8', '9', '10', 'U', 'O', 'K', 'A'] as const;
export const DECK_SIZES = [32, 33, 36] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Suit}${Rank}`;
export type DeckSize = (typeof DECK_SIZES)[number];

export const WELI = 'S6' satisfies Card;
export const HAND_SIZE = 5;

export const cardOf = (suit: Suit, rank: Rank): Card => `${suit}${rank}`;
export const suitOf = (card: Card): Suit => card[0] as Suit;
export const rankOf = (card: Card): Rank => card.slice(1) as Rank;
export const heightOf = (card: Card): number => RANKS.indexOf(rankOf(card));

/** Suit by suit, each from high to low. */
export const ALL_CARDS: readonly Card[] = SUITS.flatMap((suit) => RANKS.toReversed().map((rank) => cardOf(suit, rank)));

const DECKS: Record<DeckSize, readonly Card[]> = {
  32: ALL_CARDS.filter((card) => rankOf(card) !== '6'),
  33: ALL_CARDS.filter((card) => rankOf(card) !== '6' || card === WELI),
  36: ALL_CARDS,
};

export const deckOf = (size: DeckSize): readonly Card[] => DECKS[size];
export const isCard = (text: string): text is Card => (ALL_CARDS as readonly string[]).includes(text);
export const isSuit = (text: string): text is Suit => (SUITS as readonly string[]).includes(text);
export const firstRepeated = (cards: readonly Card[]): Card | undefined =>
  cards.find((card, index) => cards.indexOf(card) !== index);
