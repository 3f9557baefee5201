import glicko2 from 'glicko2-lite';
import type { Attempt } from './attempt';
import { withPoint } from './rating-chart';
import type { Rating } from './training';

/** A puzzle's difficulty is an estimate, so it counts as an opponent whose rating is uncertain. */
const PUZZLE_DEVIATION = 120;

export const isRated = ({ setting, hinted }: Attempt): boolean => setting === 'drill' && !hinted;

export function rated(before: Rating, { at, difficulty, right }: Attempt): Rating {
  const { rating, rd, vol } = glicko2(before.rating, before.deviation, before.volatility, [
    [difficulty, PUZZLE_DEVIATION, right ? 1 : 0],
  ]);
  return { rating, deviation: rd, volatility: vol, ...withPoint(before, [at, Math.round(rating)]) };
}
