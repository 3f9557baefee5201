import { BLUSH, BROWN, GOLD, INK, RED, SABLE, WHITE, WOOD, YELLOW } from '../palette';
import { carved, cord, disc, line, mirrored, place, scallops, shape, wash, type Placement } from '../pen';
import { limb, type Joint } from './limbs';

/** Leaps to the left. Its paws are at y = 20. */
export function dog(at: Placement): string {
  return place(
    at,
    cord('M34-10Q46-10 52-19', 2.6, WHITE),
    shape('M-6 2L-2 13L-9 20L-13 17L-9 12L-13 2ZM22 0L30 12L26 20H20L23 13L14 3Z', WHITE, 1.3),
    carved(
      'M-38-6L-27-13C-24-20-15-21-11-14C-2-13 14-15 26-14C36-14 40-6 38 2L45 10L43 21H35L38 12C30 10 25 6 23 1C14 2 6 7-4 7L-13 17L-25 20L-26 15L-17 12L-15 2C-18-1-22-1-25 1L-36 0Z',
      WHITE,
      0,
      wash('M2-16q-2 12 10 11q9-2 8-11ZM28-8q2 10 12 6v-12Z', WOOD),
      line('M-9-15L-16 2', 3.6, RED),
    ),
    shape('M-20-17Q-11-20-12-6Q-20-7-20-17Z', BROWN, 1.1),
    disc(-25, -10, 1.4, INK, 0),
    disc(-37, -4.5, 2.2, INK, 0),
    line('M-35-1l9-2', 0.9),
  );
}

/** The wild sow who gave the Sau her name, with the dog on her back. She is 140 long, and her hooves are at y = 44. */
export function sowAndDog(at: Placement): string {
  return place(
    at,
    line('M56-10C66-22 74-10 66-8C60-8 64-20 72-22', 2),
    shape('M-16 14L-6 30L-10 44H-19L-16 32L-28 18ZM24 14L32 30L26 44H17L22 31L10 18Z', SABLE),
    shape('M-42-20l2-12l5 5l3-11l6 7l5-10l5 8l7-8l4 8l7-7l4 8l8-5l2 8l9-3v7l9-1l-2 9Z', SABLE, 1.2),
    carved(
      'M-72 4L-55-8C-50-16-44-22-36-24C-20-34 10-33 34-27C56-23 62-6 56 10C54 18 56 24 62 30L60 44H51L52 33C44 30 38 24 36 20C20 27 0 27-14 22L-22 32L-34 44L-42 40L-31 28L-31 20C-42 24-56 21-68 18Z',
      BROWN,
      6,
      line('M-28-10Q-22 6-31 20M-10 2Q-8 14-14 22M32-4Q29 10 36 20', 1.1),
      line(
        'M-16-16l5 4M-4-12l5 4M8-16l5 4M2 0l5 4M16-4l5 4M12 10l5 4M24-14l5 4M40-10l4 5M42 4l4 5M-1 13l5 4',
        1.3,
        WOOD,
      ),
      wash('M-44 36l12-2l2 12h-14ZM48 39h16v6H48Z', INK),
    ),
    shape('M-72 3Q-78 12-69 19Q-64 10-72 3Z', BLUSH, 1.3),
    line('M-66 16Q-56 16-49 11', 1.2),
    shape('M-58 17Q-69 8-63-6Q-60 6-51 13Z', WHITE, 1.1),
    shape('M-44-14Q-44-30-32-34Q-28-20-35-11Z', BROWN, 1.4),
    wash('M-40-15Q-39-25-34-28Q-33-20-36-14Z', BLUSH),
    disc(-49, -4, 2.8, WHITE, 0.8),
    disc(-49.6, -4, 1.5, INK, 0),
    dog({ x: 6, y: -44, turn: -6 }),
  );
}

const LEGS: readonly (readonly Joint[])[] = [
  [
    [-4, -44, 9],
    [14, -34, 5],
    [8, -18, 3],
    [17, -4, 2.4],
  ],
  [
    [12, -76, 6],
    [29, -84, 3.4],
    [37, -72, 2.4],
  ],
  [
    [-8, -42, 11],
    [1, -26, 5.5],
    [-12, -16, 3],
    [-7, -2, 2.4],
  ],
  [
    [10, -68, 7],
    [28, -64, 3.4],
    [30, -50, 2.4],
  ],
];

/** Rears to the right, on hind hooves at its origin. */
function rearing(coat: string): string {
  const legs = LEGS.map((joints) => {
    const [x, y] = joints[joints.length - 1];
    return shape(limb(joints, 0.6), coat, 1.4) + shape(`M${x - 3} ${y - 1}h6l2 6h-8Z`, SABLE, 1);
  });
  return [
    ...legs.slice(0, 2),
    shape(
      'M-19-40C-23-56-8-68-3-82C0-92-1-102 3-110C7-117 16-117 20-112L33-102Q35-96 29-95L17-98C17-90 24-82 22-70C20-58 10-50 6-40C2-30-15-28-19-40Z',
      coat,
    ),
    ...legs.slice(2),
    shape('M6-112Q-4-114-5-122Q5-122 9-114Z', coat, 1.2),
    disc(16, -107, 1.6, INK, 0),
    line('M30-100h.1', 2),
  ].join('');
}

export const stag = (at: Placement): string =>
  place(
    at,
    cord('M10-114Q2-126 4-144M6-123l-9-7M4-133l-7-7M4-134l6-7M14-115Q18-128 16-144M17-124l8-6M17-134l7-7', 1.8, YELLOW),
    shape('M-18-48Q-27-52-26-60Q-17-58-15-52Z', WHITE, 1.2),
    rearing(WOOD),
    line('M-2-68h.1M-8-60h.1M0-59h.1M4-82h.1', 2.4, WHITE),
  );

export const unicorn = (at: Placement): string =>
  place(
    at,
    shape('M-17-48C-34-58-24-30-32-16C-18-18-22-36-16-42Z', YELLOW, 1.2),
    shape(scallops('-8,-78 -6,-96 -1,-114 9,-114 4,-78', 8), YELLOW, 1.2),
    shape('M13-114L30-146L19-111Z', YELLOW, 1.2),
    line('M16-120l5 1M20-127l4 1', 0.8),
    rearing(WHITE),
  );

/** With spread wings, as on a coat of arms. */
export function eagle(at: Placement): string {
  const half =
    shape('M6-6C14-8 16-22 26-28Q40-32 52-26L42-20L53-15L41-11L49-3L37-3L42 7L31 3L32 14L23 6L21 15L8 6Z', SABLE, 1.3) +
    line('M22-17L42-20M22-13L41-11M21-9L37-3M19-6L31 3M16-3L23 6', 0.9, GOLD) +
    cord('M6 16L15 26M15 26l6 0M15 26l3 6M15 26l-3 5', 1.6, YELLOW);
  return place(
    at,
    half,
    mirrored(half),
    shape('M-4 16L-10 36L-4 33L0 41L4 33L10 36L4 16Z', SABLE, 1.2),
    shape('M-8-28C-4-36 7-33 6-22C6-14 12-8 11 3Q9 16 0 22Q-9 16-11 3C-12-8-4-14-6-21Z', SABLE, 1.3),
    line('M-6-2q3 4 6 0q3 4 6 0M-4 6q2 4 4 0q2 4 4 0', 0.9, GOLD),
    shape('M-7-29Q-17-29-16-20Q-12-24-6-22Z', YELLOW, 1),
    disc(-2, -27, 1.8, YELLOW, 0),
  );
}
