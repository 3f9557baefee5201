import { BLUE, DARK_RED, GREEN, RED, WHITE, YELLOW } from '../palette';
import { beads, carved, cord, define, line, mirrored, place, scallops, shape, stamp, type Placement } from '../pen';

/** Golden scrolls with green leaves, which climb about 90 from their origin and curl to the right. */
export function scrolls(places: readonly Placement[]): string {
  return (
    define(
      'scroll',
      shape('M3-44Q16-50 24-42Q14-36 3-44ZM1-50Q-10-56-9-68Q2-62 1-50ZM6-6Q20-2 24 8Q10 8 6-6Z', GREEN, 1.1),
      cord(
        'M0 0C18-2 26-20 17-29C10-35 2-27 7-21Q11-18 13-22M0 0C-8-20 6-34 2-52C0-70 4-88 15-87C25-85 24-71 16-71Q11-73 14-77',
        3,
        YELLOW,
      ),
    ) + places.map((at) => stamp('scroll', at)).join('')
  );
}

/** For both sides of a card's axis. */
export const paired = (axis: number, at: Placement): Placement[] => [
  { ...at, x: axis - at.x, turn: -(at.turn ?? 0), flip: !at.flip },
  { ...at, x: axis + at.x },
];

/** Two-handled and full of roses. Its origin is the middle of its lip, and its foot is at y = 62. */
export function urn(at: Placement): string {
  const handle = cord('M24 10C40-8 56 4 48 20Q43 30 27 34M40 4q-2 8 4 8', 3.4, YELLOW);
  const leaves = shape('M14-4Q30-20 44-14Q34 0 14-4ZM6-20Q12-38 26-38Q24-22 6-20Z', GREEN, 1.2);
  const rose =
    shape(scallops('0,-9 8,-4 8,5 0,9 -8,5 -8,-4', 9), RED, 1.2) +
    line('M0 0q3-2 3 1q-1 4-5 2q-4-4 1-7q6-1 7 4', 1.2, DARK_RED);
  const roses = [
    { x: 0, y: -28 },
    { x: -19, y: -12, turn: 70 },
    { x: 19, y: -12, turn: 160 },
    { x: 0, y: -9, turn: 250 },
  ];
  return place(
    at,
    handle + mirrored(handle) + leaves + mirrored(leaves),
    define('rose', rose),
    ...roses.map((each) => stamp('rose', each)),
    shape('M-7 46H7Q6 56 22 58V63H-22V58Q-6 56-7 46Z', YELLOW, 1.4),
    carved(
      'M-22 2Q-16 10-28 16C-38 30-22 46-8 49H8C22 46 38 30 28 16Q16 10 22 2Z',
      BLUE,
      8,
      cord('M-34 19Q0 27 34 19', 4, YELLOW),
      line('M-20 29Q-17 40-8 46M-8 31L-3 46M8 31L3 46M20 29Q17 40 8 46', 1.8, YELLOW),
      line('M-16 9l-3 5', 2, WHITE),
    ),
    beads('M-24 21Q0 25.5 25 21', 1.4, 8, RED),
    cord('M-25 1H25', 4, YELLOW),
  );
}
