import { isAccepted } from '@/lib/coach/advice/grade';
import type { Judged } from './decisions';
import type { GameReview } from './review-game';

export const isError = ({ option }: Judged): boolean => !isAccepted(option.grade);

/** How the chance to win the Partie moved, split into the player's doing and everything else. */
export interface Balance {
  decisions: number;
  errors: number;
  /** Never above 0: what the errors cost, whatever came of them. */
  skill: number;
  /** The rest of the change: the cards, and what the other three did with theirs. */
  luck: number;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function balanceOf(reviews: readonly GameReview[]): Balance {
  const decisions = reviews.flatMap((review) => review.decisions);
  const errors = decisions.filter(isError);
  const cost = sum(errors.map(({ option }) => option.cost));
  const change = sum(reviews.map(({ partieChance }) => partieChance.after - partieChance.before));
  return { decisions: decisions.length, errors: errors.length, skill: 0 - cost, luck: change + cost };
}
