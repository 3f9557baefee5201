import { playersAt } from '../basics/seats';
import { suitOf, type Card } from '../basics/cards';
import { beats, strongestFirst, type Ranking, type Role } from './ranking';
import { refuse } from '../basics/refusal';
import { checkCards } from '../basics/rules';

/** At a table of four. */
export const TRICK_SIZE = 4;

type Above<Stronger extends Role, Weaker extends Role> = `${Stronger}-beats-${Weaker}`;

/** Why one card stands above another. */
export type CardReason =
  | Above<'kritisch', 'guter' | 'rechte' | 'linke' | 'trumpf' | 'plain'>
  | Above<'guter', 'rechte' | 'linke' | 'trumpf' | 'plain'>
  | Above<'rechte', 'linke' | 'trumpf' | 'plain'>
  | Above<'linke', 'trumpf' | 'plain'>
  | Above<'trumpf', 'plain'>
  | 'higher-kritische'
  | 'first-linke'
  | 'higher-trumpf'
  | 'higher-in-suit'
  | 'suit-not-led';

export interface Comparison {
  winner: Card;
  loser: Card;
  reason: CardReason;
}

export interface TrickVerdict {
  /** Index into the cards, in playing order. */
  winner: number;
  reason: CardReason | 'only-card';
  /** The winner against each other card, the closest rival first. */
  comparisons: Comparison[];
}

function reasonOf(ranking: Ranking, winner: Card, loser: Card): CardReason {
  const role = ranking.role[winner];
  if (role !== ranking.role[loser]) return `${role}-beats-${ranking.role[loser]}` as CardReason;
  if (role === 'kritisch') return 'higher-kritische';
  if (role === 'linke') return 'first-linke';
  if (role === 'trumpf') return 'higher-trumpf';
  return suitOf(winner) === suitOf(loser) ? 'higher-in-suit' : 'suit-not-led';
}

/** Which of two cards holds the trick when `later` is played onto `earlier`, and why. */
export function compareCards(ranking: Ranking, earlier: Card, later: Card): Comparison {
  const [winner, loser] = beats(ranking, later, earlier) ? [later, earlier] : [earlier, later];
  return { winner, loser, reason: reasonOf(ranking, winner, loser) };
}

export const winnerOf = (ranking: Ranking, cards: readonly Card[]): number =>
  cards.reduce((best, card, index) => (beats(ranking, card, cards[best]) ? index : best), 0);

export function judgeTrick(ranking: Ranking, cards: readonly Card[]): TrickVerdict {
  const most = playersAt(ranking.rules);
  if (cards.length < 1 || cards.length > most) refuse({ code: 'trick-size', count: cards.length, least: 1, most });
  checkCards(ranking.rules, cards);
  const winner = winnerOf(ranking, cards);
  const comparisons = strongestFirst(ranking, cards.toSpliced(winner, 1)).map((loser) => ({
    winner: cards[winner],
    loser,
    reason: reasonOf(ranking, cards[winner], loser),
  }));
  return { winner, reason: comparisons[0]?.reason ?? 'only-card', comparisons };
}

/** The weakest of `cards` that would hold the trick: several if they are equal, none if it cannot be taken. */
export function cheapestWinners(ranking: Ranking, trick: readonly Card[], cards: readonly Card[]): Card[] {
  const winners = cards.filter((card) => winnerOf(ranking, [...trick, card]) === trick.length);
  const least = Math.min(...winners.map((card) => ranking.strength[card]));
  return winners.filter((card) => ranking.strength[card] === least);
}
