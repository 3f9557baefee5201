import { BLUE, DARK_RED, GOLD, GREEN, RED, STEEL, WHITE, YELLOW } from '../palette';
import { beads, carved, cord, disc, line, place, type Placement, shape } from '../pen';

// Hats share the head's origin.

/** An ostrich plume that rises from its origin and droops to the right. */
export function plume(at: Placement, colour: string): string {
  return place(
    at,
    shape(
      'M0 1C-6-6-5-16 2-20Q4-26 11-25Q16-29 22-26Q29-27 32-21Q38-19 38-12Q42-6 38 0Q38 7 31 8Q33 3 29 1Q25 1 25-4Q20-2 18-6Q14-2 11-4Q7 2 0 1Z',
      colour,
      1.4,
    ),
    line(
      'M1-1C6-20 34-24 34 1M6-11L2-20M12-15l-1-10M19-17l3-9M26-15l6-6M31-10l7-2M10-13l1 9M17-16l1 10M24-15l1 11',
      0.8,
    ),
  );
}

export function feather(at: Placement, colour: string): string {
  return place(
    at,
    shape('M0 0C1-12 14-24 33-24C30-20 28-17 23-15L26-14C22-10 18-8 13-8L15-6C10-3 5-2 0 0Z', colour, 1.2),
    line('M0 0Q10-17 29-22', 0.8),
  );
}

export function herdsmansCap(): string {
  return (
    carved('M-18-16C-20-36 18-42 22-14Z', RED, 6, line('M0-33Q-8-28-9-18M2-33Q9-27 9-18')) +
    shape('M-18-12L-19-19Q2-25 22-16L22-9Q2-17-18-12Z', GREEN, 1.4) +
    line('M-15-15l3-4l4 3l3-4l4 3l3-3l4 4l4-3l3 4l4-2l2 4', 1, YELLOW) +
    line('M1-33C8-44 24-38 27-26', 1.5) +
    shape('M27-27C33-24 34-17 33-13L29-15L25-12C23-17 23-23 27-27Z', YELLOW, 1.2)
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
