import type { Suit } from '@/lib/engine';
import type { NumberRank } from '../deck';
import { dog } from '../figures/animals';
import { BLUE, GREEN, RED, YELLOW } from '../palette';
import {
  bird,
  castle,
  chapel,
  elephant,
  fir,
  goat,
  HELD,
  house,
  meadow,
  MOUNTAINS,
  POND,
  sheaves,
  sheep,
  snakeAroundLabel,
  stump,
  tomb,
  tree,
  willow,
} from './countryside';
import { villager } from './villager';

const y = 303;
const FAR = 293;

const outdoors = (...things: string[]): string[] => [MOUNTAINS, meadow(284), ...things];

/** The lowest third of each number card. */
export const SCENES: Record<Suit, Record<NumberRank, string[]>> = {
  H: {
    '6': outdoors(castle({ x: 88, y: 296 }), fir({ x: 152, y, scale: 0.7 }), fir({ x: 26, y, scale: 0.6 })),
    '7': [meadow(292), snakeAroundLabel({ x: 90, y: 294 })],
    '8': [meadow(284), elephant({ x: 96, y, scale: 1.2 })],
    '9': outdoors(
      villager({ x: 66, y, flip: true, coat: BLUE, hand: [-22, 12] }),
      villager({ x: 112, y, coat: GREEN, skirt: RED, hand: [-22, 12] }),
      sheaves({ x: 152, y: 299 }),
    ),
    '10': outdoors(
      tree({ x: 142, y: 298 }),
      villager({ x: 116, y, coat: RED, pose: 'resting', hand: [-17, 4] }),
      villager({ x: 52, y, flip: true, coat: RED, skirt: BLUE, holds: HELD.basket }),
    ),
  },
  S: {
    '6': [meadow(284), willow({ x: 104, y: 298, slim: 1.4 }), tomb({ x: 72, y: 306, scale: 0.9 })],
    '7': outdoors(
      villager({ x: 112, y, coat: RED, skirt: BLUE, hand: [-18, 14] }),
      goat({ x: 62, y, flip: true, scale: 1.15 }),
    ),
    '8': outdoors(
      sheaves({ x: 32, y: 300 }),
      sheaves({ x: 132, y: FAR, scale: 0.8 }),
      sheaves({ x: 154, y: 302 }),
      villager({ x: 94, y, coat: BLUE, hand: [-17, 12], holds: HELD.rake }),
    ),
    '9': outdoors(
      villager({ x: 56, y, flip: true, coat: GREEN, skirt: RED, hand: [-17, 12], holds: HELD.basket }),
      stump({ x: 126, y }),
      villager({ x: 124, y, coat: BLUE, pose: 'seated', hand: [-18, 8] }),
    ),
    '10': outdoors(
      sheep({ x: 46, y: 302, flip: true }),
      stump({ x: 132, y }),
      villager({ x: 130, y, coat: RED, pose: 'seated', hand: [-15, 4], holds: HELD.pipe }),
    ),
  },
  E: {
    '6': outdoors(chapel({ x: 62, y: 299, scale: 0.95 }), tree({ x: 140, y, scale: 0.85 })),
    '7': outdoors(
      house({ x: 132, y: 297, scale: 1.1 }),
      villager({ x: 62, y, coat: RED, hand: [-18, -2], holds: HELD.glass }),
    ),
    '8': outdoors(
      villager({ x: 66, y, scale: 0.9, coat: BLUE, hand: [-19, 2], holds: bird({ x: -2, y: -3 }) }),
      dog({ x: 122, y: 291, scale: 0.6 }),
    ),
    '9': outdoors(
      stump({ x: 132, y, scale: 1.3 }),
      villager({ x: 100, y, coat: GREEN, pose: 'resting', hand: [-15, 12], scale: 1.15 }),
    ),
    '10': outdoors(
      fir({ x: 138, y: 301 }),
      villager({ x: 104, y, coat: RED, pose: 'resting', hand: [-15, 12], scale: 1.15 }),
    ),
  },
  L: {
    '6': outdoors(house({ x: 58, y: 298 }), fir({ x: 124, y: 298, scale: 0.8 }), fir({ x: 152, y })),
    '7': outdoors(
      POND,
      villager({ x: 84, y, coat: BLUE, hand: [-14, 14], holds: HELD.rod }),
      villager({ x: 134, y, coat: GREEN, skirt: RED, holds: HELD.basket }),
    ),
    '8': outdoors(
      villager({ x: 60, y, coat: RED, pose: 'walking' }),
      villager({ x: 116, y, coat: BLUE, skirt: YELLOW, hand: [-20, 14] }),
    ),
    '9': outdoors(
      sheep({ x: 76, y: 295, scale: 0.85 }),
      sheep({ x: 42, y: 305 }),
      villager({ x: 136, y, coat: RED, hand: [-17, 14], holds: HELD.crook }),
    ),
    '10': outdoors(
      goat({ x: 36, y, flip: true }),
      stump({ x: 104, y }),
      villager({ x: 100, y, coat: YELLOW, pose: 'seated', hand: [-20, 10] }),
      sheep({ x: 150, y }),
    ),
  },
};
