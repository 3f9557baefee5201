import type { Suit } from '@/lib/engine';
import type { NumberRank } from '../deck';
import { lettering } from '../lettering';
import { flourish, inColumns, onStem, type PipLayout } from '../pips';

const AXIS = 90;

// A sign beside the index stands closer to the axis than one below it.
const COLUMNS: Record<NumberRank, PipLayout> = {
  '6': { side: [42, 87, 132], middle: [], scale: 0.82, offset: 38 },
  '7': { side: [68, 101, 134], middle: [36], scale: 0.8, offset: 52 },
  '8': { side: [30, 65, 100, 135], middle: [], scale: 0.76, offset: 38 },
  '9': { side: [68, 101, 134], middle: [36, 72, 108], scale: 0.8, offset: 52 },
  '10': { side: [69, 102, 135], middle: [48, 78, 108, 138], scale: 0.72, offset: 52 },
};

const STEM: Record<NumberRank, PipLayout> = {
  '6': { side: [58, 95, 132], middle: [], scale: 0.98, offset: 42, slim: 0.86 },
  '7': { side: [69, 101, 133], middle: [37], scale: 0.94, offset: 45, slim: 0.8 },
  '8': { side: [40, 71, 102, 133], middle: [], scale: 0.9, offset: 37, slim: 0.8 },
  '9': { side: [62, 87, 112, 137], middle: [34], scale: 0.88, offset: 45, slim: 0.7 },
  '10': { side: [39, 64, 89, 114, 139], middle: [], scale: 0.82, offset: 35, slim: 0.72 },
};

export function numberHalf(suit: Suit, rank: NumberRank): string {
  const ten = rank === '10' ? lettering(['X'], { x: AXIS, top: 9, height: 18, align: 'centre' }) : '';
  if (suit === 'E' || suit === 'L') return onStem(suit, AXIS, 162, STEM[rank]) + ten;
  const layout = COLUMNS[rank];
  const ornament = layout.middle.length > 1 ? '' : flourish({ x: AXIS, y: 159, slim: 0.66 });
  return ornament + inColumns(suit, AXIS, layout) + ten;
}
