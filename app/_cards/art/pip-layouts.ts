import type { Rank } from '@/lib/engine';
import type { Letter } from './lettering';

export type NumberRank = Exclude<Rank, 'A' | 'K' | 'O' | 'U'>;

/** The signs on one half of a card, as heights from its top edge. The left and right sides are alike. */
export interface PipLayout {
  side: readonly number[];
  middle: readonly number[];
  scale: number;
}

export interface Numeral {
  letters: readonly Letter[];
  align: 'left' | 'centre';
}

export const NUMERALS: Record<NumberRank, Numeral> = {
  '6': { letters: ['V', 'I'], align: 'left' },
  '7': { letters: ['V', 'I', 'I'], align: 'left' },
  '8': { letters: ['V', 'I', 'I', 'I'], align: 'centre' },
  '9': { letters: ['I', 'X'], align: 'left' },
  '10': { letters: ['X'], align: 'centre' },
};

/** Herz and Schell stand upright in columns. */
export const COLUMN_LAYOUTS: Record<NumberRank, PipLayout> = {
  '6': { side: [65, 99, 133], middle: [], scale: 0.92 },
  '7': { side: [65, 99, 133], middle: [36], scale: 0.92 },
  '8': { side: [34, 67, 100, 133], middle: [], scale: 0.92 },
  '9': { side: [65, 99, 133], middle: [36, 70, 104], scale: 0.92 },
  '10': { side: [34, 67, 100, 133], middle: [82, 116], scale: 0.92 },
};

/** Eichel and Laub point sideways from a twig; one in the middle stands upright on its tip. */
export const TWIG_LAYOUTS: Record<NumberRank, PipLayout> = {
  '6': { side: [64, 100, 136], middle: [], scale: 1 },
  '7': { side: [64, 100, 136], middle: [40], scale: 1 },
  '8': { side: [43, 74, 105, 136], middle: [], scale: 0.92 },
  '9': { side: [58, 85, 112, 139], middle: [38], scale: 0.86 },
  '10': { side: [29, 56.5, 84, 111.5, 139], middle: [], scale: 0.86 },
};
