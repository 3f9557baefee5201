import { BROWN, GOLD, INK, RED, STEEL, WHITE, WOOD, YELLOW } from '../palette';
import { carved, cord, disc, line, shape } from '../pen';

// Each thing is drawn about the hand that grips it.

export function crook(): string {
  return cord('M0 60V-76C0-100-21-100-21-85Q-20-79-15-79', 3.6, WOOD);
}

export function horn(): string {
  return (
    shape('M-15 14C-4 7 2-2 2-20L19-17C17 2 4 14-14 17Z', YELLOW, 1.4) +
    shape('M2-20q9-5 17 3q-9 3-17-3Z', BROWN, 1.2) +
    line('M2-13l15 3', 1.2)
  );
}

export function sword(): string {
  return (
    shape('M-4.5-13V-76L0-88L4.5-76V-13Z', STEEL, 1.4) +
    line('M0-15V-76', 0.8) +
    cord('M-11-10Q0-16 11-10M0-10V11', 3, YELLOW) +
    disc(0, 14, 3.6, YELLOW)
  );
}

export function halberd(): string {
  return (
    cord('M0 60V-66', 3.4, WOOD) +
    shape('M-3-54V-62Q-10-62-15-55Q-22-68-15-82Q-10-74-3-74L-4-82L0-98L4-82L3-73L12-72L3-63V-54Z', STEEL, 1.4) +
    shape('M-3-54h6l3 11h-12z', RED, 1.2)
  );
}

export function staff(): string {
  return cord('M0 60V-72', 3.6, BROWN) + cord('M0-72V-64', 5, YELLOW) + disc(0, -79, 6, YELLOW, 1.5);
}

export function walkingStick(): string {
  return cord('M0 60V-10Q2-30 0-44Q-1-54 3-62', 3.8, WOOD) + disc(3.5, -63, 4.4, WOOD, 1.3);
}

export function scroll(): string {
  return shape('M-4-15h10v34h-10z', WHITE, 1.3) + line('M6 13q6 1 7 6', 1.6, RED) + disc(13, 21, 3.6, RED);
}

export function sceptre(): string {
  return (
    cord('M0 18V-58', 3.6, YELLOW) +
    shape(
      'M0-86C7-78 5-72 3-67C8-75 15-69 11-62Q8-65 4-59H-4Q-8-65-11-62C-15-69-8-75-3-67C-5-72-7-78 0-86Z',
      YELLOW,
      1.5,
    ) +
    cord('M-5-57H5M-3-34H3', 3, RED)
  );
}

export function crossbow(): string {
  return [
    line('M-24-56L0-34L24-56', 1.3),
    cord('M-5-76C-8-91 8-91 5-76', 1.6, STEEL),
    shape('M-4-78h8L4.5-10L6.5 30H-5.5L-4.5-10Z', WOOD, 1.5),
    shape('M-25-55C-20-82 20-82 25-55C14-71-14-71-25-55Z', BROWN, 1.6),
    cord('M-3-74l6 6M3-74l-6 6', 1.2, RED),
    line('M0-62V-36', 1.6),
    disc(0, -32, 2.4, YELLOW),
  ].join('');
}

/** Tell's apple, on the bolt that pierced it. */
export function apple(): string {
  return (
    cord('M0 17V-42', 1.4, WOOD) +
    shape('M0-49L4-39H-4Z', STEEL, 1.2) +
    shape('M0 10l5 6v7l-5-5l-5 5v-7Z', WHITE, 1.1) +
    shape('M0-30C11-37 15-18 5-13Q0-14-5-13C-15-18-11-37 0-30Z', RED, 1.4) +
    line('M-7-23q0-4 3-5', 1.5, WHITE)
  );
}

/** Perched on the fist, looking left. */
export function falcon(): string {
  return [
    shape('M3-18L13 4L6 6L-2-14Z', BROWN, 1.2),
    carved(
      'M-10-47C-7-56 4-55 5-45C13-38 13-22 7-13C-2-10-13-20-12-32Q-12-39-9-42Z',
      WHITE,
      0,
      line('M-8-33l1 2M-4-36v2M-5-28l1 2M-8-25l1 2M-3-21l1 2', 1.2, BROWN),
      shape('M-12-49L-4-47L-3-40L8-38V-58H-12Z', BROWN, 0.8),
    ),
    shape('M2-40C13-38 15-22 13-8C3-14-5-32 2-40Z', WOOD, 1.2),
    line('M3-32q3 3 6 0M4-26q3 3 7 0M7-21l4 8', 0.8),
    shape('M-9-49Q-16-48-15-41Q-12-44-8-43Z', YELLOW, 1),
    disc(-5, -47, 2, YELLOW, 0.6),
    disc(-5, -47, 1, INK, 0),
    line('M-3-14v5M2-13v4', 2, GOLD),
  ].join('');
}
