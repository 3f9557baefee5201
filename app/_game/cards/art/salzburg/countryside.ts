import {
  BLUE,
  BROWN,
  DARK_GREEN,
  GOLD,
  GREEN,
  GREY,
  INK,
  LIGHT_GREEN,
  RED,
  SABLE,
  SKY,
  STEEL,
  WHITE,
  WOOD,
  YELLOW,
} from '../palette';
import { beads, cord, disc, line, place, scallops, shape, wash, type Placement } from '../pen';

// What stands in the little scenes. Each thing has its origin on the ground, and an animal looks to the left.

/** The ground of a card, from the height `y` down. */
export const meadow = (y: number): string =>
  shape(`M0 ${y + 3}q45-9 90-2t90-3V320H0Z`, LIGHT_GREEN, 1.2) +
  line('M16 309l-2-5M19 309l2-6M66 311l-2-5M69 311l2-6M118 311l-2-5M121 311l2-6M160 308l-2-5M163 308l2-6', 1.2, GREEN);

export const MOUNTAINS =
  shape('M0 272L22 252L34 262L48 248L78 274L108 258L120 266L146 244L180 270V296H0Z', SKY, 0.8) +
  wash('M48 248l-2 14l10 22h26l-4-10ZM146 244l-3 16l12 24h25v-14Z', STEEL);

export const POND =
  shape('M0 298Q40 288 66 300Q76 310 60 320H0Z', '#7fb4dd', 1.1) + line('M14 304h12M36 308h14', 1, WHITE);

const thing =
  (...parts: string[]) =>
  (at: Placement): string =>
    place(at, ...parts);

export const tree = thing(
  shape('M-5 0Q-2-14-4-34H4Q2-14 6 0Z', BROWN, 1.2),
  shape(scallops('-20,-36 -23,-52 -10,-66 10,-66 23,-52 20,-36 0,-31', 10), GREEN, 1.3),
  line('M-14-50q4 4 8 0M2-56q4 4 8 0M4-42q4 4 8 0M-10-39q3 3 7 0', 1.2, LIGHT_GREEN),
);

export const fir = thing(
  shape('M-3 0V-12H3V0Z', BROWN, 1.1),
  shape('M0-70L10-50H5L15-31H9L21-10Q0-5-21-10L-9-31H-15L-5-50H-10Z', DARK_GREEN, 1.3),
  line('M-3-46l-4 10M-5-26l-6 11M3-26l2 11', 1.1, LIGHT_GREEN),
);

export const stump = thing(
  shape('M-15 0Q-9-6-10-20H10Q9-6 16 0Z', BROWN, 1.2),
  shape('M-10-20a10 3.5 0 1 0 20 0a10 3.5 0 1 0-20 0Z', YELLOW, 1),
  line('M-4-13v9M4-12v9', 0.8),
);

export const house = thing(
  shape('M10-40V-54h7v20Z', WHITE, 1.1),
  shape('M-24 0V-30L0-48L24-30V0Z', WHITE, 1.3),
  cord('M-28-28L0-49L28-28', 4, RED),
  shape('M-15 0V-18h10V0Z', BROWN, 1),
  shape('M5-19h11v10H5ZM-4-35h8v8h-8Z', BLUE, 1),
);

export const chapel = thing(
  shape('M-8 0V-24H32V0Z', WHITE, 1.3),
  shape('M-8-24V-38H26L35-24Z', RED, 1.2),
  shape('M-26 0V-44H-8V0Z', WHITE, 1.3),
  shape('M-27-44C-33-56-19-56-17-66C-15-56-1-56-7-44Z', GREEN, 1.2),
  line('M-17-66v-8M-20-71h6', 1.2),
  line('M-17-37v5M2-16v7M12-16v7M22-16v7M-17-11V-2', 4, SABLE),
);

export const castle = thing(
  shape('M-50 2Q-30-20 0-18Q32-20 52 2Z', GREY, 1.2),
  shape('M-30-14V-36h5v4h5v-4h5v4h5v-4h5v4H10V-14Z', WHITE, 1.2),
  shape('M8-14V-52H28V-14Z', WHITE, 1.2),
  shape('M5-52L18-68L31-52Z', RED, 1.2),
  line('M18-45v4M18-32v4M-20-25v3M-6-25v3', 3.4, SABLE),
);

export const sheaves = thing(
  shape('M-11 0Q-3-14-4-18L-13-33Q0-41 13-33L4-18Q3-14 11 0Z', YELLOW, 1.2),
  line('M-6-33L-1-18L-4-2M6-33L1-18L4-2', 0.8),
  cord('M-4-18H4', 2, RED),
);

export const tomb = thing(
  shape('M-26 0V-7H26V0ZM-20-7V-32H20V-7Z', GREY, 1.3),
  shape('M-24-32L-18-38H18L24-32Z', WHITE, 1.2),
  shape('M-6-38L-2-43C-12-46-10-54-5-55L0-60L5-55C10-54 12-46 2-43L6-38Z', YELLOW, 1.2),
  line('M-12-25H12M-9-20H9M-11-15H11', 1),
);

export const willow = thing(
  shape('M-18-60H18V-26H-18Z', DARK_GREEN, 0),
  shape('M-7 0Q0-20-4-40L-10-54H-4L1-44L6-54H11L4-38Q3-18 8 0Z', BROWN, 1.2),
  shape(
    'M0-76C-22-80-36-62-35-22q3 6 6-4q2 14 7 2q3 9 6-4q4 4 5-14Q-8-54 0-56Q8-54 11-42q1 18 5 14q3 13 6 4q5 12 7-2q3 10 6 4C36-62 22-80 0-76Z',
    LIGHT_GREEN,
    1.2,
  ),
  line(
    'M-6-73Q-29-68-29-26M-4-70Q-22-62-22-24M-2-66Q-15-58-16-28M6-73Q29-68 29-26M4-70Q22-62 22-24M2-66Q15-58 16-28',
    1.4,
    GREEN,
  ),
);

export const sheep = thing(
  line('M-9-8V0M-4-8V0M6-8V0M11-8V0', 2.2),
  shape(scallops('-12,-20 12,-20 14,-9 -12,-8', 6), WHITE, 1.1),
  shape('M-10-23Q-18-26-23-16Q-21-12-12-16Z', SABLE, 1),
);

export const goat = thing(
  cord('M-10-14V-1M-5-14L-4-1M8-14V-1M13-14L14-1M14-23l4-5', 1.6, WHITE),
  line('M-15-35Q-12-45-4-42', 2.2, BROWN),
  shape('M-25-28L-17-36Q-11-37-8-25H11Q18-22 15-13Q2-9-11-13L-16-26L-21-25L-22-19Z', WHITE, 1.2),
  disc(-17, -31, 1, INK, 0),
);

export const bird = thing(shape('M-9-6L-5-8Q-2-12 1-7L6-16Q10-10 7-5L14-3L6 0Q-3 2-5-4Z', RED, 1));

export const elephant = thing(
  line('M39-40Q47-32 45-18', 1.8),
  shape('M-8-20V0H4V-20ZM14-20V0H25V-20Z', STEEL, 1.3),
  shape(
    'M-22-52C-4-62 36-62 40-38L38 0H26L24-17Q8-13-8-18L-9 0H-22L-24-28L-36-30C-40-22-38-14-46-8Q-54-4-58-12L-53-15Q-49-12-47-18C-46-30-50-44-42-53Q-33-60-22-52Z',
    GREY,
    1.5,
  ),
  shape('M-6-57Q8-60 22-57V-30H-6Z', RED, 1.2),
  line('M-5-34H21', 2.4, YELLOW),
  shape('M-28-52C-12-58-10-34-20-26Q-30-30-28-52Z', STEEL, 1.2),
  shape('M-36-33Q-44-26-54-30Q-46-20-34-28Z', WHITE, 1),
  disc(-37, -44, 1.4, INK, 0),
);

const COILS =
  'M-50-50C-70-40-66-14-46-13C-30-12-30-2-16-4C-2-6 2-14 14-10C28-4 36 0 50-8C70-20 68-52 46-52C32-52 30-62 16-60C4-58 2-52-10-55';

export const snakeAroundLabel = thing(
  shape('M-42-45H42L38-31L42-17H-42L-38-31Z', WHITE, 1.3),
  line('M-26-36q4-5 7 0t7 0t7 0t7 0t7 0t7 0t7 0M-18-25q3-4 6 0t6 0t6 0t6 0t6 0t6 0', 1.2, GOLD),
  cord('M-50-50q8-3 9-10', 2, GREEN),
  cord(COILS, 6, GREEN),
  beads(COILS, 1.6, 8, YELLOW),
  line('M-26-58h-7l-4-3M-33-58l-4 3', 1.2, RED),
  shape('M-6-57Q-14-67-27-59Q-20-47-7-52Z', GREEN, 1.2),
  disc(-18, -58, 1.8, YELLOW, 0.7),
);

/** Things that a villager holds, about the hand. */
export const HELD = {
  glass: shape('M-4-11H4L3-3L0-1L-3-3Z', RED, 1) + line('M0-1V4', 1.2),
  crook: cord('M0 36V-22q0-8-7-6', 1.2, WOOD),
  rod: line('M4 4L-34-26', 1.6, BROWN) + line('M-34-26V32', 0.6),
  pipe: cord('M9-7L-9 5', 1.4, YELLOW),
  rake: cord('M2 34L-2-24', 1.2, WOOD) + line('M-10-24H6M-10-24v-5M-5-24v-5M1-24v-5M6-24v-5', 1.4),
  basket: line('M-6 8Q0-6 6 8', 1.2) + shape('M-8 7H8L6 16H-6Z', GOLD, 1),
};
