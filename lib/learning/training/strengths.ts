import type { Theme } from '@/lib/learning/puzzles/puzzle';
import type { Bid } from './training';

/** Under this many results the dashboard gives no verdict. */
export const ENOUGH_RESULTS = 8;

export interface Tally {
  /** Without a hint; the verdict rests on these. */
  right: number;
  hinted: number;
  total: number;
  verdict: 'unknown' | 'weak' | 'middling' | 'strong';
}

export function tallyOf(results = ''): Tally {
  const countOf = (mark: string): number => results.split(mark).length - 1;
  const [right, hinted, total] = [countOf('1'), countOf('h'), results.length];
  if (total < ENOUGH_RESULTS) return { right, hinted, total, verdict: 'unknown' };
  return { right, hinted, total, verdict: right / total >= 0.8 ? 'strong' : right / total < 0.6 ? 'weak' : 'middling' };
}

/** A habit is missing the puzzles in which one bid was right; each has the drill that works on it. */
export const HABIT_DRILLS: Record<Bid, Theme> = { raise: 'raise', stay: 'raise', hold: 'hold', go: 'hold' };
