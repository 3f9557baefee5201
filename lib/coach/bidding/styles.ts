import type { Opponent } from '../types';

export interface Style {
  /** Raises when it puts its chance at this or more. */
  raisesFrom: number;
  /** Gives up under this chance; 0 for never. */
  goesUnder: number;
  /** The share of its hands under `BLUFFS_UNDER` with which it raises too. */
  bluffs: number;
}

export const BLUFFS_UNDER = 0.3;

export const STYLES: Record<Opponent, Style> = {
  solid: { raisesFrom: 0.65, goesUnder: 0.25, bluffs: 0 },
  stubborn: { raisesFrom: 0.65, goesUnder: 0, bluffs: 0 },
  timid: { raisesFrom: 0.85, goesUnder: 0.4, bluffs: 0 },
  bluffer: { raisesFrom: 0.6, goesUnder: 0.25, bluffs: 1 / 3 },
};

/** Added to a style's thresholds, to see whether a verdict hangs on them. */
export interface Shift {
  raise: number;
  go: number;
}

export function shiftedStyle(opponent: Opponent, shift: Shift): Style {
  const { raisesFrom, goesUnder, bluffs } = STYLES[opponent];
  return { raisesFrom: raisesFrom + shift.raise, goesUnder: goesUnder && goesUnder + shift.go, bluffs };
}
