import type { Suit } from '@/lib/engine';
import { lettering } from '../lettering';
import { RED } from '../palette';
import type { NumberRank } from '../deck';
import { cord, round } from '../pen';
import { flourish, pips, type PipLayout } from '../pips';
import { NUMERALS, PIP_LAYOUTS } from './pip-layouts';
import { signsAt } from '../suit-signs';

const MIDDLE = 100;
const NUMERAL_FOOT = 40;
const TWIG_TILT = 80;

function numeral(rank: NumberRank): string {
  const { letters, align } = NUMERALS[rank];
  return lettering(letters, { x: align === 'left' ? 13 : MIDDLE, top: 11, height: 28, align });
}

function branch(y: number, reach: number): string {
  const end = `${MIDDLE + reach} ${y + 4}`;
  // Beside a centred numeral, the branch bows out round it.
  if (y < NUMERAL_FOOT)
    return `M${MIDDLE} ${y + 38}C${MIDDLE} ${y + 16} ${round(MIDDLE + reach * 0.6)} ${y + 22} ${round(MIDDLE + reach * 0.8)} ${y + 10}L${end}`;
  return `M${MIDDLE} ${y + 22}Q${MIDDLE} ${y + 9} ${end}`;
}

function twig({ side, middle, scale, offset }: PipLayout): string {
  const reach = Math.round(offset - 24 * scale);
  const top = middle[0] ?? Math.max((side[0] ?? 0) + 22, 66);
  const branches = side.map((y) => branch(y, -reach) + branch(y, reach));
  return cord(`M${MIDDLE} 162V${top}${branches.join('')}`, 2, RED);
}

export function numberHalf(suit: Suit, rank: NumberRank): string {
  const layout = PIP_LAYOUTS[suit][rank];
  const growsOnTwig = suit === 'E' || suit === 'L';
  const places = pips(MIDDLE, layout, growsOnTwig ? TWIG_TILT : 0);
  // Where signs overlap, a bell keeps its slit in view, a heart its point and a leaf its green half.
  const signs = signsAt(suit, suit === 'S' ? places : places.reverse());
  if (growsOnTwig) return twig(layout) + signs + numeral(rank);
  return (layout.middle.length > 1 ? '' : flourish({ x: MIDDLE, y: 159 })) + signs + numeral(rank);
}

export function weliHalf(): string {
  return [
    signsAt('S', pips(MIDDLE, PIP_LAYOUTS.S['6'])),
    signsAt('E', [{ x: MIDDLE, y: 75, scale: 1.04 }]),
    signsAt('H', [{ x: MIDDLE, y: 128, scale: 1 }]),
    numeral('6'),
    lettering(['W', 'E', 'L', 'I'], { x: MIDDLE + 6, top: 13, height: 24, align: 'centre', colour: RED }),
  ].join('');
}
