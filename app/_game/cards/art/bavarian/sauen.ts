import type { Suit } from '@/lib/engine';
import { sowAndDog } from '../figures/animals';
import { bacchus, cupid, mug } from '../figures/children';
import { paired, scrolls, urn } from '../figures/ornaments';
import { GREEN, LIGHT_GREEN, RED, SKY, WOOD, YELLOW } from '../palette';
import { beads, cord, line, shape, type Placement } from '../pen';
import { oldSignsAt } from '../suit-signs';

const AXIS = 90;
const OVAL = 'M40 160C36 110 52 58 90 58C128 58 144 110 140 160';

interface Sau {
  picture: string[];
  /** The right one of the two signs, measured from the axis. */
  sign: Placement;
}

const SAUEN: Record<Suit, Sau> = {
  H: {
    picture: [
      scrolls(paired(AXIS, { x: 54, y: 156, scale: 0.95 })),
      shape(OVAL, SKY),
      cord(OVAL, 6, YELLOW),
      beads(OVAL, 1.4, 9, RED),
      cupid({ x: AXIS, y: 106, scale: 0.74 }, false),
    ],
    sign: { x: 31, y: 34, scale: 0.94, turn: 14 },
  },
  S: {
    picture: [
      shape('M8 162V150Q46 140 90 147Q134 140 172 150V162Z', LIGHT_GREEN, 1.2),
      line('M18 156l-2-5M22 156l2-6M86 157l-2-5M90 157l2-6M158 157l-2-5M162 157l2-6', 1.2, GREEN),
      sowAndDog({ x: 92, y: 118, scale: 0.84 }),
    ],
    sign: { x: 30, y: 33, scale: 0.98 },
  },
  E: {
    picture: [
      scrolls(paired(AXIS, { x: 52, y: 157, scale: 0.62, turn: 14 })),
      bacchus({ x: AXIS, y: 81, scale: 0.76 }, mug()),
    ],
    sign: { x: 29, y: 26, scale: 0.98, turn: 90 },
  },
  L: {
    picture: [
      cord('M90 92Q92 66 110 56M90 92Q88 66 70 56', 2.4, WOOD),
      scrolls(paired(AXIS, { x: 52, y: 157, scale: 0.78, turn: 8 })),
      urn({ x: AXIS, y: 102, scale: 0.9 }),
    ],
    sign: { x: 34, y: 37, scale: 1.04, turn: 24 },
  },
};

export function sauHalf(suit: Suit): string {
  const { picture, sign } = SAUEN[suit];
  // The dark half of a heart and a bell's shine are on the same side of both.
  const signs = paired(AXIS, sign).map((at) => ({ ...at, flip: at.flip && suit === 'E' }));
  return picture.join('') + oldSignsAt(suit, signs);
}
