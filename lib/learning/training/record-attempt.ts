import { areaOf } from '@/lib/learning/puzzles/puzzle';
import type { Attempt } from './attempt';
import { isRated, rated } from './rating';
import { reviewed } from './review';
import { BIDS, skillOf, type Training } from './training';

const RESULTS_KEPT = 30;
const SEEN_KEPT = 500;

const withResult = (results: string | undefined, { right, hinted }: Attempt): string =>
  `${results ?? ''}${!right ? 0 : hinted ? 'h' : 1}`.slice(-RESULTS_KEPT);

export function withAttempt(training: Training, attempt: Attempt): Training {
  const { theme, idea, hinted, setting, puzzle } = attempt;
  const reviews = reviewed(training.reviews, attempt);
  // The answer to a replay is known, so it says nothing about the player.
  if (setting === 'replay') return { ...training, reviews };
  // Only the mistakes come from the table, so they would skew every share.
  if (setting === 'table') return { ...training, reviews, seen: [...training.seen, puzzle].slice(-SEEN_KEPT) };

  const skill = skillOf(theme);
  const bid = areaOf(theme) === 'bidding' && !hinted ? BIDS.find((each) => each === idea) : undefined;
  return {
    ...training,
    reviews,
    attempts: training.attempts + 1,
    ratings: isRated(attempt)
      ? { ...training.ratings, [skill]: rated(training.ratings[skill], attempt) }
      : training.ratings,
    themes: { ...training.themes, [theme]: withResult(training.themes[theme], attempt) },
    bids: bid ? { ...training.bids, [bid]: withResult(training.bids[bid], attempt) } : training.bids,
    seen: [...training.seen, puzzle].slice(-SEEN_KEPT),
  };
}
