import type { Suit } from '@/lib/engine';
import { GOLD, GREEN, WOOD } from './palette';
import { cord, disc, line, mirrored, place, round, type Placement } from './pen';
import { oldSignsAt } from './suit-signs';

/** The signs of a number card, or of one half, as heights from its top edge. The left and right sides are alike. */
export interface PipLayout {
  side: readonly number[];
  middle: readonly number[];
  scale: number;
  /** From the card's axis to the centre of a side sign. */
  offset: number;
  /** Crowded signs are narrowed rather than shrunk, to keep them bold. */
  slim?: number;
}

export function pips(axis: number, { side, middle, scale, offset, slim }: PipLayout, tilt = 0): Placement[] {
  // Sideways signs are mirrored on the left, so that the lighter half is always uppermost.
  const pairs = side.flatMap((y) => [
    { x: axis - offset, y, scale, slim, turn: -tilt, flip: tilt !== 0 },
    { x: axis + offset, y, scale, slim, turn: tilt },
  ]);
  return [...pairs, ...middle.map((y) => ({ x: axis, y, scale }))];
}

/** Rises from its origin. Thin and pale, so that nobody counts it as a sign. */
export function flourish(at: Placement): string {
  const scrolls = line(
    'M0 0C0-14 8-26 18-24C27-21 24-9 17-10C12-11 13-17 17-16M0-18C0-34 5-46 13-45C20-43 18-34 13-35M0-44Q1-56 7-60',
    1.6,
    GOLD,
  );
  return place(at, line('M0 0V-66', 1.6, GOLD), scrolls, mirrored(scrolls), disc(0, -69, 2.6, GOLD, 0));
}

/** Hearts or bells. Where they overlap, a bell keeps its slit in view and a heart its point. */
export function inColumns(suit: Suit, axis: number, layout: PipLayout): string {
  const places = pips(axis, layout);
  return oldSignsAt(suit, suit === 'S' ? places : places.reverse());
}

const TILT = 68;
const STALK = 26;

/** Acorns or leaves, pointing outward from a stem that rises from the height `foot`. */
export function onStem(suit: Suit, axis: number, foot: number, layout: PipLayout): string {
  const { side, middle, scale, offset } = layout;
  const angle = (TILT * Math.PI) / 180;
  const [reach, drop] = [round(offset - STALK * scale * Math.sin(angle)), round(STALK * scale * Math.cos(angle))];
  const fork = (y: number): number => round(y + drop + 14);
  const twigs = side.flatMap((y) => [-reach, reach].map((x) => `M${axis} ${fork(y)}q0-10 ${x}-14`));
  return (
    cord(`M${axis} ${foot}V${middle[0] ?? fork(side[0])}${twigs.join('')}`, 2.4, suit === 'E' ? GREEN : WOOD) +
    oldSignsAt(suit, pips(axis, layout, TILT).reverse())
  );
}
