import type { Suit } from '@/lib/engine';
import type { NumberRank } from '../deck';
import type { Letter } from '../lettering';
import type { PipLayout } from '../pips';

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

type Layouts = Record<NumberRank, PipLayout>;

const HERZ: Layouts = {
  '6': { side: [65, 99, 133], middle: [], scale: 0.88, offset: 61 },
  '7': { side: [65, 99, 133], middle: [40], scale: 0.88, offset: 61 },
  '8': { side: [31, 65, 99, 133], middle: [], scale: 0.84, offset: 66 },
  '9': { side: [65, 99, 133], middle: [42, 76, 110], scale: 0.88, offset: 61 },
  '10': { side: [31, 65, 99, 133], middle: [78, 114], scale: 0.84, offset: 62 },
};

const SCHELL: Layouts = {
  '6': { side: [63, 99, 135], middle: [], scale: 0.82, offset: 61 },
  '7': { side: [63, 99, 135], middle: [42], scale: 0.82, offset: 61 },
  '8': { side: [30, 65, 100, 135], middle: [], scale: 0.78, offset: 65 },
  '9': { side: [63, 99, 135], middle: [42, 78, 114], scale: 0.82, offset: 61 },
  '10': { side: [30, 65, 100, 135], middle: [74, 116], scale: 0.78, offset: 61 },
};

const EICHEL: Layouts = {
  '6': { side: [63, 100, 137], middle: [], scale: 1.08, offset: 56, slim: 0.9 },
  '7': { side: [65, 101, 137], middle: [42], scale: 1.04, offset: 58, slim: 0.9 },
  '8': { side: [55, 83, 111, 139], middle: [], scale: 1, offset: 59, slim: 0.8 },
  '9': { side: [59, 86, 113, 140], middle: [41], scale: 1, offset: 59, slim: 0.78 },
  '10': { side: [28, 56, 84, 112, 140], middle: [], scale: 1, offset: 59, slim: 0.78 },
};

const LAUB: Layouts = {
  '6': { side: [65, 100, 135], middle: [], scale: 1.04, offset: 58, slim: 0.8 },
  '7': { side: [67, 101, 135], middle: [42], scale: 1.02, offset: 60, slim: 0.82 },
  '8': { side: [58, 85, 112, 139], middle: [], scale: 1.02, offset: 59, slim: 0.7 },
  '9': { side: [61, 87, 113, 139], middle: [41], scale: 1, offset: 60, slim: 0.68 },
  '10': { side: [29, 56.5, 84, 111.5, 139], middle: [], scale: 1, offset: 60, slim: 0.7 },
};

export const PIP_LAYOUTS: Record<Suit, Layouts> = { H: HERZ, S: SCHELL, E: EICHEL, L: LAUB };
