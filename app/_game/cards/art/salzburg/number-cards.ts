import type { Suit } from '@/lib/engine';
import type { NumberRank } from '../deck';
import { lettering } from '../lettering';
import { RED } from '../palette';
import { flourish, inColumns, onStem, type PipLayout } from '../pips';
import { oldSignsAt } from '../suit-signs';
import { SCENES } from './scenes';

const AXIS = 90;

const COLUMNS: Record<NumberRank, PipLayout> = {
  '6': { side: [46, 112, 178], middle: [], scale: 1, offset: 50 },
  '7': { side: [74, 130, 186], middle: [40], scale: 0.94, offset: 52 },
  '8': { side: [37, 87, 137, 187], middle: [], scale: 0.92, offset: 50 },
  '9': { side: [74, 130, 186], middle: [40, 96, 152], scale: 0.92, offset: 53 },
  '10': { side: [62, 116, 170], middle: [61, 105, 149, 193], scale: 0.86, offset: 53 },
};

const STEM: Record<NumberRank, PipLayout> = {
  '6': { side: [52, 114, 176], middle: [], scale: 1.12, offset: 45 },
  '7': { side: [84, 134, 184], middle: [43], scale: 1.08, offset: 46, slim: 0.92 },
  '8': { side: [40, 88, 136, 184], middle: [], scale: 1.08, offset: 46, slim: 0.9 },
  '9': { side: [74, 112, 150, 188], middle: [41], scale: 1.02, offset: 47, slim: 0.74 },
  '10': { side: [40, 77, 114, 151, 188], middle: [], scale: 1.02, offset: 47, slim: 0.74 },
};

function signsOf(suit: Suit, rank: NumberRank): string {
  if (suit === 'E' || suit === 'L') return onStem(suit, AXIS, 220, STEM[rank]);
  const layout = COLUMNS[rank];
  const ornament = layout.middle.length > 1 ? '' : flourish({ x: AXIS, y: 190, scale: 1.5, slim: 0.55 });
  return ornament + inColumns(suit, AXIS, layout);
}

export function numberCard(suit: Suit, rank: NumberRank): string {
  const ten = rank === '10' ? lettering(['X'], { x: AXIS, top: 13, height: 22, align: 'centre' }) : '';
  return signsOf(suit, rank) + SCENES[suit][rank].join('') + ten;
}

export function weli(): string {
  return [
    lettering(['W', 'E', 'L', 'I'], { x: AXIS, top: 15, height: 28, align: 'centre', colour: RED }),
    inColumns('S', AXIS, { side: [76, 130, 184], middle: [], scale: 0.92, offset: 54 }),
    oldSignsAt('E', [{ x: AXIS, y: 94, scale: 1.15 }]),
    oldSignsAt('H', [{ x: AXIS, y: 160, scale: 1 }]),
    ...SCENES.S['6'],
  ].join('');
}
