import { SABLE, SKIN, WHITE, YELLOW } from '../palette';
import { carved, disc, line, place, round, shape } from '../pen';
import { fist, openHand } from './body';

export type Point = readonly [x: number, y: number];
/** With half the limb's width there. */
export type Joint = readonly [x: number, y: number, radius: number];

const headingOf = (from: Point | Joint, to: Point | Joint): number => Math.atan2(to[1] - from[1], to[0] - from[0]);
const degrees = (angle: number): number => (angle * 180) / Math.PI;
const between = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

const beside = ([x, y]: Point | Joint, heading: number, distance: number): string =>
  `${round(x + Math.sin(heading) * distance)} ${round(y - Math.cos(heading) * distance)}`;

/** One edge of a limb: round on the outside of a bend, and creased on the inside. */
function edge(joints: readonly Joint[], bulge: number): string {
  const stretches = joints.slice(1).map((to, index) => {
    const [from, next] = [joints[index], joints.at(index + 2)];
    const heading = headingOf(from, to);
    const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    const curve = `Q${beside(middle, heading, (from[2] + to[2]) / 2 + bulge)} `;
    if (!next) return curve + beside(to, heading, to[2]);
    const turn = headingOf(to, next) - heading;
    const bend = Math.atan2(Math.sin(turn), Math.cos(turn));
    if (bend < 0) return curve + beside(to, heading + bend / 2, to[2] / Math.max(0.55, Math.cos(bend / 2)));
    return `${curve}${beside(to, heading, to[2])}A${to[2]} ${to[2]} 0 0 1 ${beside(to, heading + bend, to[2])}`;
  });
  return `${beside(joints[0], headingOf(joints[0], joints[1]), joints[0][2])}${stretches.join('')}`;
}

/** The outline of an arm or a leg through its joints: round where it starts, and cut off where it ends. */
export function limb(joints: readonly Joint[], bulge = 2): string {
  const [first, second] = joints;
  const start = beside(first, headingOf(first, second), first[2]);
  return `M${edge(joints, bulge)}L${edge(joints.toReversed(), bulge)}A${first[2]} ${first[2]} 0 0 1 ${start}Z`;
}

/** Draws at `from`, with the x axis pointing to `to`. */
const towards = (from: Point, to: Point, ...parts: string[]): string =>
  place({ x: from[0], y: from[1], turn: degrees(headingOf(from, to)) }, ...parts);

export interface Arm {
  elbow: Point;
  hand: Point;
  /** Drawn upright about the fist. Without it, the hand is open. */
  holds?: string;
  /** Turns the fist and what it holds. */
  turn?: number;
}

export interface Cloth {
  colour: string;
  cuff?: string;
  /** The colour that shows through the slashes of a puffed shoulder. */
  puff?: string;
  wide?: boolean;
}

export function handOf({ elbow, hand, holds, turn = 0 }: Arm, scale = 1): string {
  const heading = headingOf(elbow, hand);
  if (holds === undefined) {
    const [x, y] = between(hand, elbow, (8 * scale) / Math.hypot(hand[0] - elbow[0], hand[1] - elbow[1]));
    const flip = Math.cos(heading) > 0;
    return openHand({ x, y, turn: degrees(heading) + (flip ? 0 : 180), flip, scale: round(scale * 0.9) });
  }
  const flip = Math.cos(heading - (turn * Math.PI) / 180) > 0;
  return place({ x: hand[0], y: hand[1], turn }, holds, fist({ x: 0, y: 0, flip, scale }));
}

const puffed = (colour: string, slashes: string): string =>
  shape('M-11 0C-11-16 14-18 21-10Q23 0 21 10C14 18-11 16-11 0Z', colour) +
  shape('M-5 0Q6-5 18 0Q6 5-5 0ZM-3-7Q6-14 17-8Q7-6-3-7ZM-3 7Q6 14 17 8Q7 6-3 7Z', slashes, 0.9);

export function sleeveOf(shoulder: Point, { elbow, hand }: Arm, { colour, cuff = WHITE, puff, wide }: Cloth): string {
  const wrist = between(hand, elbow, 10 / Math.hypot(hand[0] - elbow[0], hand[1] - elbow[1]));
  const outline = limb(
    [
      [...shoulder, wide ? 12 : 10],
      [...elbow, wide ? 12 : 8.5],
      [...wrist, 6.5],
    ],
    wide ? 6 : 2.5,
  );
  const folds = towards(elbow, shoulder, line('M3-3l9-2M5 3l11 1')) + towards(elbow, hand, line('M6-2l7-1'));
  return [
    carved(outline, colour, 4, folds),
    puff ? towards(shoulder, elbow, puffed(colour, puff)) : '',
    towards(wrist, hand, shape('M-4-8L2-7V7L-4 8Z', cuff, 1.3)),
  ].join('');
}

export function bareArm(shoulder: Point, pose: Arm): string {
  return (
    shape(
      limb([
        [...shoulder, 7],
        [...pose.elbow, 6],
        [...pose.hand, 4],
      ]),
      SKIN,
      1.4,
    ) + handOf(pose, 0.75)
  );
}

export interface Leg {
  knee: Point;
  ankle: Point;
}

export interface Legwear {
  breeches: string;
  /** Of the garters, and of the stripe down the breeches. */
  trim: string;
  stockings: string;
  /** Turned-down boots, in the colour of the stockings. */
  boots?: boolean;
}

/** Its toe points to the left of the ankle at its origin. */
export function shoe([x, y]: Point, flip: boolean, colour = SABLE): string {
  return place(
    { x, y, flip },
    shape('M-6-3C-9 4-16 6-22 9Q-25 13-19 14H-6L1 11V14H8C9 8 8 2 6-3Q0 1-6-3Z', colour, 1.4),
    disc(-8, 4, 2.6, YELLOW, 0.9),
  );
}

/** The toe points away from the body's axis. */
export function leg(hip: Point, { knee, ankle }: Leg, { breeches, trim, stockings, boots }: Legwear): string {
  const [calf, thigh] = [between(knee, ankle, 0.36), between(hip, knee, 0.55)];
  const stripe = `M${hip.join(' ')}L${knee.join(' ')}`;
  const top = boots ? 'M1-14Q5 0 1 14L21 12Q24 0 21-12Z' : 'M0-11.5H9V11.5H0Z';
  return [
    carved(
      limb(
        [
          [...knee, 9],
          [...calf, 11],
          [...ankle, 5.5],
        ],
        0.5,
      ),
      stockings,
      4,
    ),
    shoe(ankle, hip[0] > 0, boots ? stockings : SABLE),
    carved(
      limb(
        [
          [...hip, 17],
          [...thigh, 16],
          [...between(hip, knee, 1.08), 10.5],
        ],
        1.5,
      ),
      breeches,
      6,
      line(stripe, 3, trim),
    ),
    towards(knee, ankle, shape(top, boots ? stockings : trim, 1.3)),
  ].join('');
}
