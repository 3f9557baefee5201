import { BLUE, BROWN, GOLD, RED, SABLE, STEEL, WHITE, WOOD, YELLOW } from '../palette';
import { beads, carved, cord, disc, line, place, scallops, shape, type Placement } from '../pen';

// What the Bavarian and Salzburg figures carry and wear. A weapon is drawn about the hand that grips it.

export const sabre = (): string =>
  shape('M-4-12C-3-40-6-66-20-92C2-76 7-44 4-12Z', STEEL, 1.4) +
  line('M0-15C2-42 0-62-10-80', 0.8) +
  cord('M-10-11H10M0-11V11M10-11Q17 4 1 13', 2.6, YELLOW);

/** `above` and `below` are the lengths of its shaft. */
export const pike = (above: number, below: number): string =>
  cord(`M0 ${below}V${-above}`, 3.4, WOOD) +
  place(
    { x: 0, y: -above },
    shape('M-3 2h6l4 12h-14z', RED, 1.2),
    shape('M0-34Q11-14 3-4L9-1L3 2H-3L-9-1L-3-4Q-11-14 0-34Z', STEEL, 1.4),
    line('M0-28V-4', 0.8),
  );

export const drumstick = (): string => cord('M0 12V-30', 2.4, WOOD) + disc(0, -32, 3.4, WHITE, 1.2);

export const drum = (at: Placement): string =>
  place(
    at,
    carved('M-26 0V40Q0 52 26 40V0Z', YELLOW, 7, line('M-25 6L-18 42L-10 10L0 45L10 10L18 42L25 6', 1.3)),
    cord('M-26 39Q0 51 26 39M-26 4Q0 16 26 4', 4, RED),
    shape('M-27 0a27 9 0 1 0 54 0a27 9 0 1 0-54 0Z', WHITE),
  );

/** At the lips of a head on its shoulders. */
export const fife = (): string => cord('M6-14L-82-3', 3.6, WOOD) + line('M-38-8.5h.1M-44-7.8h.1M-73-4.1h.1', 2);

export const orb = (): string =>
  cord('M0-24V-34M-4-30H4', 2, YELLOW) + disc(0, -14, 10, BLUE, 1.4) + cord('M-9-14Q0-10 9-14M0-12V-23', 2, YELLOW);

export const scabbard = (at: Placement): string =>
  place(at, shape('M-4 0H4V78L0 88L-4 78Z', SABLE, 1.3), shape('M-4 0H4V8H-4ZM-4 72H4V78L0 88L-4 78Z', YELLOW, 1.1));

export const hilt = (): string => cord('M-11 11H11M0 11V-11', 3, YELLOW) + disc(0, -14, 3.6, YELLOW);

const SHIELDS = {
  oval: 'M-24 0a24 32 0 1 0 48 0a24 32 0 1 0-48 0Z',
  pointed: 'M-25-28Q-12-24 0-32Q12-24 25-28C27 4 20 24 0 34C-20 24-27 4-25-28Z',
};

export const CHARGES = {
  boss: shape('M0-21L4-6L15-12L7 0L15 12L4 6L0 21L-4 6L-15 12L-7 0L-15-12L-4-6Z', YELLOW, 1.1) + disc(0, 0, 4.4, STEEL),
  anchor:
    cord('M0-14V20M-8-9H8M-13 8Q-11 19 0 20Q11 19 13 8M-16 12l3-5l4 4M16 12l-3-5l-4 4', 2.6, WHITE) +
    disc(0, -18, 3.6, WHITE, 1.3),
  gate:
    shape('M-16 16V-9L-12-16L-8-9V-2H-5V-14L0-23L5-14V-2H8V-9L12-16L16-9V16Z', WHITE, 1.2) +
    shape('M-5 16V9a5 5 0 0 1 10 0V16Z', SABLE, 1) +
    line('M0-11v4M-12-6v4M12-6v4', 1.8),
  lozenges:
    shape('M0-24L8-12L0 0L-8-12ZM0 0L8 12L0 24L-8 12ZM-8-12L0 0L-8 12L-16 0ZM8-12L16 0L8 12L0 0Z', WHITE, 0.9) +
    shape('M-8-12L0 0L-8 12L-16 0ZM8-12L16 0L8 12L0 0Z', YELLOW, 0.9),
};

export function shield(at: Placement, form: keyof typeof SHIELDS, field: string, charge: string): string {
  return place(at, carved(SHIELDS[form], field, 8), cord(SHIELDS[form], 3, YELLOW), charge);
}

/** Worn across, with a cockade. */
export const bicorne = (colour: string, cockade: string): string =>
  carved(
    'M-37-8C-26-16-20-40 2-41C24-40 28-14 40-5C26-6 16-15 1-15C-14-15-24-8-37-8Z',
    colour,
    0,
    line('M-33-8C-23-17-18-37 2-37.5C21-37 26-14 36-5', 2, YELLOW),
  ) +
  line('M-37-8C-26-16-20-40 2-41C24-40 28-14 40-5') +
  disc(1, -26, 6, WHITE) +
  disc(1, -26, 3, cockade, 0.8);

/** A prince's crown: a velvet cap within a ring of points. */
export const capCrown = (velvet: string): string =>
  carved('M-17-18C-30-46 32-48 22-16Z', velvet, 6) +
  cord('M2-20V-39', 3, YELLOW) +
  disc(2, -44, 4, YELLOW) +
  shape('M-18-11L-24-31L-14-23L-9-34L-3-24L2-30L7-24L14-33L18-22L28-29L21-9Q2-16-18-11Z', YELLOW, 1.4) +
  beads('M-13-16.5Q2-20 18-15', 3, 9.8, RED);

export const laceCollar = (): string =>
  shape(scallops('-11,-5 14,-6 33,6 27,20 9,22 -1,8 -10,22 -26,19 -31,6', 6), WHITE, 1.3) +
  line('M-26 8Q-23 17-12 17M28 8Q24 17 11 17', 1.4, GOLD) +
  line('M-1 8l-3 16M-1 8l3 16', 1);

export const neckcloth = (): string =>
  shape('M-10-6Q0 3 13-7L14 1Q0 10-11 2Z', WHITE, 1.2) + shape(scallops('-5,6 4,6 5,22 -6,22', 5), WHITE, 1.1);

/** The fronts of a doublet or a coat, in a second colour. */
export const FRONTS = {
  buttons: (colour: string): string =>
    cord('M-2 4Q-5 34-3 92', 6, colour) + beads('M-3 20Q-4.5 38-3.5 56', 2.4, 8, BROWN),
  slashes: (colour: string): string =>
    shape('M-16 22q-4 14 1 28q4-14-1-28ZM-3 24q-4 14 0 28q4-14 0-28ZM11 22q-4 14-1 28q5-14 1-28Z', colour, 0.9),
  waistcoat: (colour: string): string =>
    shape('M-12 0H13Q8 50 20 92H-22Q-11 50-12 0Z', colour, 1.2) +
    beads('M-1 27V86', 2.4, 8, YELLOW) +
    line('M-22 24h7M-21 34h7M-20 44h6M15 24h8M15 34h7M15 44h6', 2.2, YELLOW),
};
