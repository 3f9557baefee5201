import type { Suit } from '@/lib/engine';
import { DARK_GREEN, DARK_RED, GOLD, GREEN, INK, LIGHT_GREEN, PAPER, RED, WHITE, YELLOW } from './palette';
import { beads, define, disc, line, mirrored, type Placement, shape, stamp, wash } from './pen';

// Each sign stands upright around its own origin and is about 54 units tall.

const HEART = 'M0-13C-4-28-26-27-26-8C-26 7-8 13 0 26C8 13 26 7 26-8C26-27 4-28 0-13Z';
const BELL = 'M-23-3a23 23 0 1 1 46 0a23 23 0 1 1-46 0Z';
const NUT = 'M-12.5 10C-16-8-12-23-2.5-27L0-30L2.5-27C12-23 16-8 12.5 10Z';
const CUP =
  'M-15 6q3-4 6-1q3-4 6-1q3-3 6 0q3-3 6 1q3-3 6 1q6 2 2 7q0 6-6 6q-2 5-7 3q-4 3-8 0q-5 2-7-3q-6 0-6-6q-4-5 2-7Z';
const HALF_LEAF = 'M0-29C3-23 10-21 11-15C17-15 20-9 19-4C25-2 26 5 23 9C26 18 16 25 9 22C5 22 2 19 0 16';
const HALF_VEINS = 'M0 12Q8 10 16 15M0 8Q8 1 18 3M0-1Q6-8 13-8M0-10Q2-14 6-16';

const herz = [
  wash(HEART, RED),
  wash('M0-13V26C8 13 26 7 26-8C26-27 4-28 0-13Z', DARK_RED),
  line('M22-10l-5 1M22-5l-6 0M20 0l-6-1M16.5 4.5l-5-1.5M12.5 8.5l-4.5-2M8.5 12.5l-4-2', 0.8),
  line('M-21-8C-21-14-18-18-13-18', 2.2, '#f7a08a'),
  line(HEART, 2),
];

const schell = [
  disc(0, 23.5, 4.5, YELLOW, 1.8),
  disc(0, 24, 1.4, INK, 0),
  wash(BELL, YELLOW),
  wash('M8-24.5A23 23 0 0 1 23-3H15Q16-16 8-24.5Z', GOLD),
  shape('M-21.5 5A23 23 0 0 0 21.5 5Z', GREEN, 1),
  shape('M-20 7q4 10 10 2q5 10 10 1q5 9 10-1q6 8 10-2V3H-20Z', LIGHT_GREEN, 1.1),
  shape('M-22.5-8Q0-3 22.5-8Q24-2 22 4Q0 10-22 4Q-24-2-22.5-8Z', RED, 1.4),
  beads('M-16-.8Q0 2.4 17-1', 2.4, 8, YELLOW),
  line('M0-25V-14', 2.6),
  disc(0, -12.5, 2.6, INK),
  line('M-17-12Q-15-18-9-20.5', 2.2, WHITE),
  line(BELL, 2),
];

const eichel = [
  shape('M-2 22L-3 28H3L2 22Z', GREEN),
  wash(NUT, YELLOW),
  wash('M0-30L2.5-27C12-23 16-8 12.5 10H0Z', RED),
  line('M0-28V6', 1.1),
  line('M-9-3Q-9.5-13-5.5-19', 1.8, WHITE),
  line('M13-1h-4M13-5h-4M12.5-9h-3.5M11.5-13h-3', 0.8),
  line(NUT, 2),
  shape(CUP, GREEN, 2),
  line('M-12 9q3 5 6 0q3 5 6 0q3 5 6 0q3 5 6 0M-9 15q3 5 6 0q3 5 6 0q3 5 6 0', 1.4, LIGHT_GREEN),
];

const laub = [
  shape('M-2 14L-2.5 28H2.5L2 14Z', GREEN),
  shape(HALF_LEAF, GREEN, 2),
  line(HALF_VEINS, 1.1),
  mirrored(shape(HALF_LEAF, YELLOW, 2), line(HALF_VEINS, 1.3, GREEN)),
  line('M0-27V17', 1.5),
];

const GREEN_LEAF =
  'M0-30C3-21 12-17 18-10C27 0 26 16 16 21C10 24 3 22 0 16C-3 22-10 24-16 21C-26 16-27 0-18-10C-12-17-3-21 0-30Z';
const GREEN_VEINS = 'M0 13Q9 9 17 14M0 6Q9-1 19 2M0-2Q6-8 13-8M0-11Q2-15 6-16';

const gras = [
  shape('M-2 14L-2.5 28H2.5L2 14Z', GREEN),
  wash(GREEN_LEAF, GREEN),
  wash('M0-30C3-21 12-17 18-10C27 0 26 16 16 21C10 24 3 22 0 16Z', DARK_GREEN),
  line(GREEN_VEINS, 1.1),
  mirrored(line(GREEN_VEINS, 1.3, LIGHT_GREEN)),
  line('M0-27V17', 1.5),
  line(GREEN_LEAF, 2),
];

const SIGNS: Record<Suit, string[]> = { H: herz, S: schell, E: eichel, L: laub };

const SILHOUETTES: Record<Suit, string> = {
  H: `<path d="${HEART}"/>`,
  S: `<path d="${BELL}"/><circle cy="23.5" r="4.5"/>`,
  E: `<path d="${NUT}${CUP}"/>`,
  L: `<path d="${HALF_LEAF}"/>${mirrored(`<path d="${HALF_LEAF}"/>`)}`,
};

/** A rim of bare paper parts a sign from a neighbour it overlaps or from a dark ground. */
const inRim = (silhouette: string, parts: string[]): string =>
  `<g stroke="${PAPER}" stroke-width="5.4">${silhouette}</g>${parts.join('')}`;

export const sign = (suit: Suit): string => inRim(SILHOUETTES[suit], SIGNS[suit]);

/** The Bavarian and the Salzburg pattern are akin, and share their signs: the leaf is all green and heart-shaped. */
export const oldSign = (suit: Suit): string => (suit === 'L' ? inRim(`<path d="${GREEN_LEAF}"/>`, gras) : sign(suit));

/** The suit's sign at each of the places. Call it once for each suit in a document: it defines an id. */
export function signsAt(suit: Suit, places: readonly Placement[], draw = sign): string {
  return define(suit, draw(suit)) + places.map((at) => stamp(suit, at)).join('');
}

export const oldSignsAt = (suit: Suit, places: readonly Placement[]): string => signsAt(suit, places, oldSign);
