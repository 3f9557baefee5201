import type { Theme } from '@/lib/puzzles/puzzle';
import type { Bid } from './training';

/** Under this many results the dashboard gives no verdict. */
export const ENOUGH_RESULTS = 8;

export interface Tally {
  right: number;
  total: number;
  verdict: 'unknown' | 'weak' | 'middling' | 'strong';
}

export function tallyOf(results = ''): Tally {
  const [right, total] = [results.replaceAll('0', '').length, results.length];
  if (total < ENOUGH_RESULTS) return { right, total, verdict: 'unknown' };
  return { right, total, verdict: right / total >= 0.8 ? 'strong' : right / total < 0.6 ? 'weak' : 'middling' };
}

/** A habit is missing the puzzles in which one bid was right; each has the drill that works on it. */
export const HABIT_DRILLS: Record<Bid, Theme> = { raise: 'raise', stay: 'raise', hold: 'hold', go: 'hold' };
