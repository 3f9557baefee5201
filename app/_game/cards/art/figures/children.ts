import { BLUSH, BROWN, GOLD, GREEN, RED, SKIN, STEEL, WHITE, WOOD, YELLOW } from '../palette';
import { carved, cord, disc, line, mirrored, place, scallops, shape, wash, type Placement } from '../pen';
import { bareArm, limb, type Arm, type Joint } from './limbs';
import { childsHead } from './other-heads';
import { grapes, vineLeaves } from './scenery';

// The two boys of the Sauen. The origin is the pit of the neck, and the hips are at y = 46.

function bareLeg(knee: Joint, ankle: Joint): string {
  const side = Math.sign(knee[0]);
  const foot = shape('M4-4Q6 5 3 7H-11Q-14 3-8 1L-4-4Z', SKIN, 1.3);
  return (
    place({ x: ankle[0], y: ankle[1], flip: side > 0 }, foot) +
    shape(limb([[side * 9, 46, 10], knee, ankle], 2.5), SKIN, 1.4)
  );
}

function child(legs: string, waist: string, [left, right]: readonly [Arm, Arm], head: string): string {
  return [
    legs,
    shape('M-8-4Q-18 0-18 10C-16 22-22 32-19 46Q0 56 19 46C22 32 16 22 18 10Q18 0 8-4Z', SKIN, 1.4),
    wash('M12 14Q18 30 12 46L19 44C21 32 16 22 17 12Z', BLUSH, 0.5),
    line('M-11 16q5 3 9 0M2 16q5 3 9 0M-1 33q1 2 2 0', 0.8),
    waist,
    bareArm([-17, 8], left),
    bareArm([17, 8], right),
    place({ x: 0, y: -19 }, head),
  ].join('');
}

const BARREL = 'M-44 0a44 44 0 1 0 88 0a44 44 0 1 0-88 0Z';

/** Astride a barrel, which ends at y = 134. He raises `drink`. */
export function bacchus(at: Placement, drink: string): string {
  const barrel = place(
    { x: 0, y: 90 },
    carved(BARREL, BROWN, 0),
    cord(BARREL, 3, STEEL),
    carved('M-35 0a35 35 0 1 0 70 0a35 35 0 1 0-70 0Z', WOOD, 8, line('M-21-35V35M-7-35V35M7-35V35M21-35V35')),
    cord('M0 12V24M-6 10H6', 3.4, YELLOW),
    disc(0, 15, 4, YELLOW),
  );
  const leaves = [
    ...[-15, -5, 5, 15].map((x) => ({ x, y: 47 - Math.abs(x) / 4, turn: 180 - x * 2 })),
    ...[-17, -7, 7, 17].map((x) => ({ x, y: -44 + x ** 2 / 36, turn: x * 3, scale: 0.85 })),
  ];
  const arms = [
    { elbow: [-38, 20], hand: [-48, 0], holds: drink },
    { elbow: [38, 20], hand: [54, 8], holds: grapes({ x: 2, y: 16, scale: 1.1 }) },
  ] as const;
  const legs = bareLeg([-36, 56, 8], [-40, 84, 4.5]) + bareLeg([36, 56, 8], [40, 84, 4.5]);
  return place(at, barrel, child(legs, '', arms, childsHead(BROWN)), vineLeaves(leaves));
}

export const mug = (): string =>
  place(
    { x: -14, y: -2 },
    shape('M-10-14H9L10 14H-11Z', YELLOW, 1.4),
    line('M-5-8V10M0-8V10M5-8V10', 1.2, GOLD),
    shape(scallops('-11,-19 9,-19 9,-13 -11,-12', 6), WHITE, 1.1),
  );

/** With bow and arrow. His soles are at y = 102. */
export function cupid(at: Placement, isBlindfolded: boolean): string {
  const wing =
    shape('M12 6C18-14 38-28 58-26Q58-18 51-15Q55-9 46-5Q48 2 39 3Q39 10 30 10Q26 18 14 18Z', WHITE, 1.4) +
    line('M22 2Q34-12 51-15M24 5Q34-3 46-5M25 8Q32 3 39 3', 0.8);
  const bow = line('M8-36L9 36', 0.9) + cord('M8-36C-4-32-8-14 0 0C-8 14-4 32 9 36', 2.6, YELLOW);
  const arrow =
    cord('M0 20V-26', 1.4, WOOD) + shape('M0-36L5-24H-5Z', STEEL, 1.1) + shape('M0 14l5 6v7l-5-5l-5 5v-7Z', GREEN, 1);
  const arms = [
    { elbow: [-32, 26], hand: [-50, 22], holds: bow },
    { elbow: [34, 28], hand: [48, 38], holds: arrow, turn: 14 },
  ] as const;
  const legs = bareLeg([15, 70, 7.5], [22, 95, 4.5]) + bareLeg([-13, 71, 7.5], [-10, 95, 4.5]);
  const cloth = shape('M-20 38Q0 46 20 36L22 48Q10 60-2 58Q-14 58-22 50Z', RED, 1.3) + line('M-14 46Q0 54 16 44', 0.9);
  return place(at, wing, mirrored(wing), child(legs, cloth, arms, childsHead(YELLOW, isBlindfolded)));
}
