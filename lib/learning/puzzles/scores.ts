import { BASE_VALUE, highestScore, standingOf, type Rules, type Score } from '@/lib/engine';

/** Every score of a running Partie. No game is worth 1, so nobody has a single stroke. */
export function possibleScores(rules: Rules): Score[] {
  const points = Array.from({ length: highestScore(rules) + 1 }, (_, each) => each).filter(
    (each) => each === 0 || each >= BASE_VALUE,
  );
  return points.flatMap((first) => points.map((second): Score => [first, second]));
}

export const calmScores = (rules: Rules): Score[] =>
  possibleScores(rules).filter((score) => standingOf(rules, score).reason === 'nobody-gespannt');
