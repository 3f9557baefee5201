import type { Suit } from '@/lib/engine';
import { eagle, sowAndDog, stag, unicorn } from '../figures/animals';
import { bacchus, cupid } from '../figures/children';
import { paired, scrolls } from '../figures/ornaments';
import { goblet } from '../figures/scenery';
import { BROWN, GREEN, RED, SKY, WOOD, YELLOW } from '../palette';
import { beads, cord, mirrored, place, shape, type Placement } from '../pen';
import { oldSignsAt } from '../suit-signs';
import { meadow } from './countryside';

const AXIS = 90;
const CARTOUCHE = 'M90 148C140 148 148 190 146 226C146 274 126 304 90 304C54 304 34 274 34 226C32 190 40 148 90 148Z';
const OAK_LEAF = shape(
  'M3-2Q8-12 14-8Q20-16 26-9Q34-14 37-6Q46-6 46 1Q40 8 34 4Q30 12 23 6Q16 12 12 5Q6 6 3-2Z',
  GREEN,
  1.2,
);

const ONE_ABOVE_THE_OTHER = [
  { x: AXIS, y: 46, scale: 1.2 },
  { x: AXIS, y: 110, scale: 1.2 },
];
const BESIDE_THEM = paired(AXIS, { x: 44, y: 134, scale: 1.25 });

const SAUEN: Record<Suit, { picture: string[]; signs: Placement[] }> = {
  H: {
    picture: [
      scrolls([...BESIDE_THEM, ...paired(AXIS, { x: 50, y: 298, scale: 0.74, turn: 10 })]),
      shape(CARTOUCHE, SKY),
      cord(CARTOUCHE, 6, YELLOW),
      beads(CARTOUCHE, 1.4, 9, RED),
      cupid({ x: AXIS, y: 204, scale: 0.88 }, true),
    ],
    signs: ONE_ABOVE_THE_OTHER,
  },
  S: {
    picture: [scrolls(BESIDE_THEM), meadow(272), sowAndDog({ x: 92, y: 250, scale: 1.02 })],
    signs: ONE_ABOVE_THE_OTHER,
  },
  E: {
    picture: [
      meadow(282),
      place({ x: AXIS, y: 100 }, OAK_LEAF, mirrored(OAK_LEAF)),
      cord('M90 112V96Q92 84 110 78M90 96Q88 84 70 78', 3.4, WOOD),
      shape('M50 306l10-22h60l10 22Z', BROWN, 1.4),
      bacchus({ x: AXIS, y: 166, scale: 1 }, place({ x: 0, y: 0, scale: 0.9 }, goblet())),
    ],
    signs: paired(AXIS, { x: 36, y: 50, scale: 1.3, turn: 28 }),
  },
  L: {
    picture: [
      meadow(282),
      cord('M90 300V104Q92 84 108 78M90 104Q88 84 72 78', 3.4, WOOD),
      eagle({ x: AXIS, y: 124, scale: 1.05 }),
      stag({ x: 44, y: 298, scale: 1.02 }),
      unicorn({ x: 136, y: 298, scale: 1.02, flip: true }),
    ],
    signs: paired(AXIS, { x: 38, y: 49, scale: 1.25, turn: 28 }),
  },
};

export const sau = (suit: Suit): string => SAUEN[suit].picture.join('') + oldSignsAt(suit, SAUEN[suit].signs);
