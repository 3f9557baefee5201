import { carved, line } from '../pen';
import { belt, onShoulders, torso } from './body';
import { handOf, leg, sleeveOf, type Arm, type Cloth, type Leg, type Legwear } from './limbs';
import { drumstick, hilt, sabre } from './gear';

/** An Ober or an Unter, in a body's coordinates. Left and right are the viewer's. */
export interface Soldier {
  coat: string;
  front: string;
  belt?: string;
  collar: string;
  sleeves: Cloth;
  head: string[];
  arms: readonly [left: Arm, right: Arm];
  /** Under the arms, such as a drum. */
  wears?: string;
  /** Over the sleeves and under the hands, such as a fife. */
  plays?: string;
  /** Over everything, such as a shield. */
  bears?: string;
}

export const LEFT_SHOULDER = [-28, 15] as const;
export const RIGHT_SHOULDER = [30, 15] as const;

export const LEFT_AKIMBO: Arm = { elbow: [-50, 40], hand: [-28, 58] };
export const RIGHT_AKIMBO: Arm = { elbow: [54, 40], hand: [30, 58] };

/** The poses that the Bavarian and the Salzburg pattern share. */
export const POSES = {
  drumming: [
    { elbow: [-54, 36], hand: [-60, 6], holds: drumstick(), turn: 48 },
    { elbow: [50, 44], hand: [20, 38], holds: drumstick(), turn: -112 },
  ],
  fifing: [
    { elbow: [-48, 30], hand: [-60, -4], holds: '', turn: 83 },
    { elbow: [6, 34], hand: [-26, -7], holds: '', turn: 83 },
  ],
  drawingSword: [
    { elbow: [-44, 44], hand: [-16, 36], holds: hilt(), turn: -62 },
    { elbow: [55, 38], hand: [34, 62], holds: '', turn: -62 },
  ],
  handOnSword: [
    { elbow: [-46, 42], hand: [-68, 24] },
    { elbow: [55, 36], hand: [36, 58], holds: hilt(), turn: -16 },
  ],
  swingingSabre: [
    { elbow: [-40, 44], hand: [-10, 44] },
    { elbow: [52, -20], hand: [33, -66], holds: sabre(), turn: -74 },
  ],
} satisfies Record<string, Soldier['arms']>;

/** From the hat to the hips. */
export function soldier({ coat, front, collar, sleeves, head, arms: [left, right], ...rest }: Soldier): string {
  return [
    torso(coat, front),
    belt(rest.belt),
    rest.wears,
    sleeveOf(LEFT_SHOULDER, left, sleeves),
    collar,
    onShoulders(...head),
    sleeveOf(RIGHT_SHOULDER, right, sleeves),
    rest.plays,
    handOf(left),
    handOf(right),
    rest.bears,
  ].join('');
}

/** Every sole is at y = 218. */
export const STANCES = {
  standing: [
    { knee: [-19, 146], ankle: [-15, 204] },
    { knee: [21, 146], ankle: [26, 204] },
  ],
  marching: [
    { knee: [-28, 143], ankle: [-31, 204] },
    { knee: [17, 147], ankle: [32, 204] },
  ],
  astride: [
    { knee: [-34, 143], ankle: [-47, 204] },
    { knee: [36, 143], ankle: [49, 204] },
  ],
  lunging: [
    { knee: [-50, 136], ankle: [-48, 204] },
    { knee: [37, 144], ankle: [58, 204] },
  ],
} satisfies Record<string, readonly [Leg, Leg]>;

export interface WholeSoldier extends Soldier {
  stance: keyof typeof STANCES;
  legwear: Legwear;
}

export function wholeSoldier(figure: WholeSoldier): string {
  const [left, right] = STANCES[figure.stance];
  return [
    carved(
      'M-26 58C-38 80-44 106-48 128Q0 138 52 128C48 106 40 80 28 58Z',
      figure.coat,
      9,
      line('M-35 96l-5 30M39 96l5 30'),
    ),
    leg([15, 86], right, figure.legwear),
    leg([-14, 86], left, figure.legwear),
    soldier(figure),
  ].join('');
}
