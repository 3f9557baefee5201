import { rankOf, suitOf, type Card, type Rank, type Suit } from '@/lib/engine';

type FigureRank = 'A' | 'K' | 'O' | 'U';
export type NumberRank = Exclude<Rank, FigureRank>;

export interface Deck {
  face: (card: Card) => string;
  back: () => string;
  /** Upright around its own origin. */
  sign: (suit: Suit) => string;
}

export const figureOrNumber =
  (figures: Record<FigureRank, (suit: Suit) => string>, number: (suit: Suit, rank: NumberRank) => string) =>
  (card: Card): string => {
    const [suit, rank] = [suitOf(card), rankOf(card)];
    return rank === 'A' || rank === 'K' || rank === 'O' || rank === 'U' ? figures[rank](suit) : number(suit, rank);
  };
