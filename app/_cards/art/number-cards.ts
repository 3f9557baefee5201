import type { Suit } from '@/lib/engine';
import { lettering } from './lettering';
import { GOLD, RED } from './palette';
import { cord, disc, line, mirrored, place, type Placement } from './pen';
import { COLUMN_LAYOUTS, type NumberRank, NUMERALS, type PipLayout, TWIG_LAYOUTS } from './pip-layouts';
import { signsAt } from './signs';

const MIDDLE = 100;
const COLUMN_OFFSET = 63;
const TWIG_OFFSET = 59;
const TWIG_TILT = 76;

function numeral(rank: NumberRank): string {
  const { letters, align } = NUMERALS[rank];
  return lettering(letters, { x: align === 'left' ? 13 : MIDDLE, top: 11, height: 28, align });
}

function pips({ side, middle, scale }: PipLayout, offset: number, tilt: number): Placement[] {
  const pairs = side.flatMap((y) => [
    { x: MIDDLE - offset, y, scale, turn: -tilt },
    { x: MIDDLE + offset, y, scale, turn: tilt },
  ]);
  // From the bottom up, so that each sign keeps its point or loop where they overlap.
  return [...pairs, ...middle.map((y) => ({ x: MIDDLE, y, scale }))].reverse();
}

function twig({ side, middle, scale }: PipLayout): string {
  const reach = Math.round(TWIG_OFFSET - 25 * scale);
  const forks = side.map((y) => Math.min(y + 30, 162));
  const branches = side.map((y, index) =>
    [-reach, reach].map((dx) => `M${MIDDLE} ${forks[index]}Q${MIDDLE} ${y + 13} ${MIDDLE + dx} ${y + 6}`).join(''),
  );
  return cord(`M${MIDDLE} 162V${middle[0] ?? forks[0]}${branches.join('')}`, 2.6, RED);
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
  if (suit === 'E' || suit === 'L') {
    const layout = TWIG_LAYOUTS[rank];
    return twig(layout) + signsAt(suit, pips(layout, TWIG_OFFSET, TWIG_TILT)) + numeral(rank);
  }
  const layout = COLUMN_LAYOUTS[rank];
  return (layout.middle.length > 1 ? '' : flourish()) + signsAt(suit, pips(layout, COLUMN_OFFSET, 0)) + numeral(rank);
}

export function weliHalf(): string {
  return [
    signsAt('S', pips(COLUMN_LAYOUTS['6'], COLUMN_OFFSET, 0)),
    signsAt('E', [{ x: MIDDLE, y: 80, scale: 1.1 }]),
    signsAt('H', [{ x: MIDDLE, y: 126, scale: 1.1 }]),
    numeral('6'),
    lettering(['W', 'E', 'L', 'I'], { x: MIDDLE + 6, top: 13, height: 24, align: 'centre', colour: RED }),
  ].join('');
}
