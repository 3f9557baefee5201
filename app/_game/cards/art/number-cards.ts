import type { Suit } from '@/lib/engine';
import { lettering } from './lettering';
import { GOLD, RED } from './palette';
import { cord, disc, line, mirrored, place, type Placement, round } from './pen';
import { type NumberRank, NUMERALS, PIP_LAYOUTS, type PipLayout } from './pip-layouts';
import { signsAt } from './suit-signs';

const MIDDLE = 100;
const NUMERAL_FOOT = 40;
const TWIG_TILT = 80;

function numeral(rank: NumberRank): string {
  const { letters, align } = NUMERALS[rank];
  return lettering(letters, { x: align === 'left' ? 13 : MIDDLE, top: 11, height: 28, align });
}

function pips({ side, middle, scale, offset, slim }: PipLayout, tilt = 0): Placement[] {
  // Sideways signs are mirrored on the left, so that the yellow half is always uppermost.
  const pairs = side.flatMap((y) => [
    { x: MIDDLE - offset, y, scale, slim, turn: -tilt, flip: tilt !== 0 },
    { x: MIDDLE + offset, y, scale, slim, turn: tilt },
  ]);
  return [...pairs, ...middle.map((y) => ({ x: MIDDLE, y, scale }))];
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

/** Thin and pale, so that nobody counts it as a sign. */
function flourish(): string {
  const scrolls = line(
    'M0 0C0-14 8-26 18-24C27-21 24-9 17-10C12-11 13-17 17-16M0-18C0-34 5-46 13-45C20-43 18-34 13-35M0-44Q1-56 7-60',
    1.6,
    GOLD,
  );
  return place(
    { x: MIDDLE, y: 159 },
    line('M0 0V-66', 1.6, GOLD),
    scrolls,
    mirrored(scrolls),
    disc(0, -69, 2.6, GOLD, 0),
  );
}

export function numberHalf(suit: Suit, rank: NumberRank): string {
  const layout = PIP_LAYOUTS[suit][rank];
  const growsOnTwig = suit === 'E' || suit === 'L';
  const places = pips(layout, growsOnTwig ? TWIG_TILT : 0);
  // Where signs overlap, a bell keeps its slit in view, a heart its point and a leaf its green half.
  const signs = signsAt(suit, suit === 'S' ? places : places.reverse());
  if (growsOnTwig) return twig(layout) + signs + numeral(rank);
  return (layout.middle.length > 1 ? '' : flourish()) + signs + numeral(rank);
}

export function weliHalf(): string {
  return [
    signsAt('S', pips(PIP_LAYOUTS.S['6'])),
    signsAt('E', [{ x: MIDDLE, y: 75, scale: 1.04 }]),
    signsAt('H', [{ x: MIDDLE, y: 128, scale: 1 }]),
    numeral('6'),
    lettering(['W', 'E', 'L', 'I'], { x: MIDDLE + 6, top: 13, height: 24, align: 'centre', colour: RED }),
  ].join('');
}
