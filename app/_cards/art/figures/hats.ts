import { BLUE, DARK_RED, GOLD, GREEN, RED, STEEL, WHITE, YELLOW } from '../palette';
import { beads, carved, cord, disc, line, place, type Placement, shape } from '../pen';

// Hats share the head's origin.

/** An ostrich plume that rises from its origin and droops to the right. */
export function plume(at: Placement, colour: string): string {
  return place(
    at,
    shape(
      'M0 0C-4-14 6-25 20-24C32-23 40-14 37-2Q33-3 33-8Q29-4 27-11Q22-6 20-12Q16-6 13-10Q11-3 8-5Q5 1 0 0Z',
      colour,
      1.3,
    ),
    line('M1-2C3-16 22-25 34-11M13-10l2-5M20-12l1-5M27-11l-1-5M8-5l1-6', 0.8),
  );
}

export function feather(at: Placement, colour: string): string {
  return place(
    at,
    shape('M0 0C1-12 14-24 33-24C30-20 28-17 23-15L26-14C22-10 18-8 13-8L15-6C10-3 5-2 0 0Z', colour, 1.2),
    line('M0 0Q10-17 29-22', 0.8),
  );
}

export function stockingCap(): string {
  return (
    carved(
      'M-17-16C-17-32-4-40 10-38C24-36 34-24 35-8C29-10 25-14 21-16Z',
      RED,
      5,
      line('M10-30Q19-26 22-16M3-27q5 2 7 7'),
    ) +
    shape('M-18-12L-17-20Q2-25 21-17L22-8Q2-17-18-12Z', WHITE, 1.4) +
    line('M-11-20v6M-5-21v6M1-21v6M7-20v6M13-19v6M18-17v6', 1.2, BLUE) +
    shape('M35-9C41-5 41 2 40 6L36 4L32 7C30 1 30-5 35-9Z', YELLOW, 1.2)
  );
}

export function brimmedHat(colour: string, band: string): string {
  return (
    carved('M-15-17L-12-34Q1-40 15-33L20-14Z', colour, 6, cord('M-16-22Q2-27 20-19', 4, band)) +
    shape('M-30-12C-24-22 10-23 26-16Q33-13 35-6C22-6 14-14-2-14C-14-14-22-8-30-12Z', colour)
  );
}

export function beret(colour: string): string {
  return (
    carved(
      'M-17-16C-33-19-27-32-10-35C6-39 30-33 32-21C33-14 26-12 20-12Z',
      colour,
      6,
      line('M-12-19q-5-5-4-10M-2-20q-2-7 0-12M9-19q3-6 2-12M17-17q6-4 6-10'),
    ) + shape('M-17-12L-18-19Q2-24 21-16L21-9Q2-17-17-12Z', YELLOW, 1.3)
  );
}

export function huntersHat(): string {
  return (
    carved('M-16-17C-12-28-2-38 9-39C16-34 20-24 21-14Z', GREEN, 6, cord('M-15-21Q2-25 20-22', 2, RED)) +
    shape('M-31-12C-16-21 4-17 23-27C28-21 27-12 23-7C8-15-12-12-31-12Z', GREEN)
  );
}

export function furCap(fur: string): string {
  return (
    carved('M-15-22C-18-42 20-44 20-20Z', BLUE, 6, line('M2-37V-22')) +
    shape('M-19-11q-4-4-1-7q-1-6 5-7q4-4 9-2q5-3 9 0q6-2 9 2q6-1 8 4q5 3 3 7q2 5-3 7C8-14-6-15-19-11Z', fur) +
    line('M-14-20l-1 4M-8-22v5M-1-22v4M6-21v4M13-19l-1 4M19-16l-1 4', 0.9, GOLD)
  );
}

export function helmet(): string {
  return (
    carved(
      'M-18-10C-20-40 22-42 23-10C23 0 25 9 31 15C24 20 14 19 9 19C13 10 13-2 11-9Z',
      STEEL,
      5,
      line('M-11-22Q-8-28-2-29', 2, WHITE),
    ) +
    shape('M-27-15C-14-26 6-24 18-13L17-6C4-14-12-9-27-15Z', STEEL, 1.5) +
    line('M-14-18v3M-9-19v4M-4-19v4M1-18v4', 1.3) +
    disc(16, -9, 3.4, YELLOW)
  );
}

/** Taller and wider than any hat: the crown is how a König is told at a glance. */
export function crown(lining: string): string {
  return [
    shape('M-17-20C-20-42 22-42 20-18Z', lining, 1.3),
    carved(
      'M-17-14L-25-37Q-17-28-14-28Q-11-31-11-41Q-7-29-4-29Q0-32 2-44Q4-32 8-29Q11-29 15-40Q15-30 18-27Q21-27 29-35L20-12Z',
      YELLOW,
      0,
    ),
    beads('M-25-38L-11-42', 4, 14.5, YELLOW),
    beads('M29-36L15-41', 4, 14.8, YELLOW),
    disc(2, -45, 3, YELLOW),
    shape('M-18-11L-19-20Q2-25 22-18L21-9Q2-16-18-11Z', GOLD, 1.4),
    beads('M-13-16.5Q2-20 18-15', 3, 9.8, DARK_RED),
  ].join('');
}
