import glicko2 from 'glicko2-lite';
import type { Attempt } from './attempt';
import type { Rating } from './training';

/** A puzzle's difficulty is an estimate, so it counts as an opponent whose rating is uncertain. */
const PUZZLE_DEVIATION = 120;
const MOST_POINTS = 200;

export const isRated = ({ setting, hinted }: Attempt): boolean => setting === 'drill' && !hinted;

/** Drops every second point of the older half, so that the chart keeps its whole span. */
const thinned = (history: Rating['history']): Rating['history'] =>
  history.length <= MOST_POINTS ? history : history.filter((_, index) => index % 2 === 0 || index > MOST_POINTS / 2);

export function rated(before: Rating, { at, difficulty, right }: Attempt): Rating {
  const { rating, rd, vol } = glicko2(before.rating, before.deviation, before.volatility, [
    [difficulty, PUZZLE_DEVIATION, right ? 1 : 0],
  ]);
  return {
    rating,
    deviation: rd,
    volatility: vol,
    count: before.count + 1,
    history: thinned([...before.history, [at, Math.round(rating)]]),
  };
}
