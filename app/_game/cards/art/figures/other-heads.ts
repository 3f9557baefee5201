import { BLUSH, INK, RED, SKIN, WHITE } from '../palette';
import { disc, line, mirrored, scallops, shape, wash } from '../pen';

// These share the origin of the three-quarter head, and take the same hats.

const both = (half: string): string => half + mirrored(half);

const EYE =
  shape('M3-2Q7.5-6 12-2Q7.5 .8 3-2Z', WHITE, 0.5) + disc(7.3, -2.4, 1.9, INK, 0) + line('M3-2.3Q7.5-6 12.5-2.2', 1.2);
const CHEEK = wash('M6 6a4.5 4 0 1 0 9 0a4.5 4 0 1 0-9 0', BLUSH, 0.6);

const BEARDS = {
  forked: 'M-16 2C-12 12-6 10 0 10C6 10 12 12 16 2C20 16 17 32 8 44Q3 40 0 34Q-3 40-8 44C-17 32-20 16-16 2Z',
  round:
    'M-16 2C-12 12-6 10 0 10C6 10 12 12 16 2C20 14 17 24 12 28Q11 34 5 33Q0 38-5 33Q-11 34-12 28C-17 24-20 14-16 2Z',
};

/** A bearded man who looks straight out of the card. */
export function fullFace(colour: string, beard: keyof typeof BEARDS): string {
  return [
    shape(scallops('-18,-17 18,-17 24,2 24,19 -24,19 -24,2', 9), colour, 1.4),
    both(line('M19-4q4 3 1 8M20 9q4 4 0 7', 0.8)),
    shape('M-15-18C-18-6-18 6-14 15Q0 32 14 15C18 6 18-6 15-18Z', SKIN, 1.4),
    both(CHEEK + EYE + line('M3-7Q8-10 13.5-6.5', 1.8)),
    line('M-2.2-5Q-2 1-4 5.5Q-2.5 8.5 0 8Q2.5 8.5 4 5.5', 1.1),
    shape(BEARDS[beard], colour, 1.3),
    both(line('M4 21q2 5 0 9M9 19q2 5-.5 9M14 14q1 4-1 8', 0.8)),
    shape('M-4.5 14.5q4.5-1.5 9 0q-4.5 6-9 0Z', BLUSH, 0.8),
    both(shape('M0 10C4 8 8 13 14 10.5C12 17 4 16 0 12.5Z', colour, 1)),
  ].join('');
}

/** Looks to the left. */
export function profile(colour: string, beard: 'pointed' | 'full'): string {
  const whiskers =
    beard === 'full'
      ? shape('M-16 17Q-8 19-5 12Q4 10 6 0L11 2C13 16 6 26-2 30Q-10 37-20 35C-17 29-19 22-16 17Z', colour, 1.2) +
        line('M-12 22q0 5-3 9M-5 20q0 5-4 9M2 16q0 5-3 9', 0.8)
      : shape('M-16 19Q-12 21-8 20Q-9 29-19 32Q-15 26-16 19Z', colour, 1.1);
  return [
    shape('M-6 18V29Q2 36 12 28L13 8Z', SKIN, 1.3),
    shape(
      'M-11-20Q-16-14-16.5-7L-15.5-4L-23 6Q-22 9-16.5 9L-17.5 13L-15.5 15L-17 17L-15 19Q-17 26-9 25C2 23 12 17 16 4V-16Z',
      SKIN,
      1.4,
    ),
    wash('M-9 6a5 4 0 1 0 10 0a5 4 0 1 0-10 0', BLUSH, 0.6),
    shape('M-12-4.5Q-7-5-4-1.8Q-8 0-12-.5Z', WHITE, 0.6),
    disc(-10.3, -2.4, 1.8, INK, 0),
    line('M-13-4.4Q-7-5.4-3.5-1.8M-18 6.5q2-2.5 3.5 0', 1.1),
    line('M-15-8Q-8-10.5-2-6.5', 1.8),
    whiskers,
    shape('M-17 10C-12 8-9 13-3 11C-5 17-13 16-18 13Z', colour, 1),
    shape(
      'M-15-15C-16-26-2-29 7-27C22-25 25-12 24-2C24 5 29 10 27 17C25 24 13 24 9 19C5 13 8 4 4-3C0-7 0-11-2-15Q-9-12-15-15Z',
      colour,
      1.3,
    ),
    line('M-6-21C6-22 12-12 12-2Q12 10 15 17M8-22C18-16 18-6 18 2Q19 10 22 15M3-14q4 5 5 11', 0.8),
  ].join('');
}

/** Round and curly, looking straight out. */
export function childsHead(colour: string, isBlindfolded = false): string {
  const eyes = isBlindfolded
    ? shape('M17-3Q26-10 33-5L27-2L32 5Q23 6 17-1Z', RED, 1.1) + shape('M-18-7Q0-10 18-7V3Q0 1-18 3Z', RED, 1.2)
    : both(EYE + line('M4-7.5Q8-10 12-7.5', 1));
  return [
    shape(scallops('-13,-22 0,-26 13,-22 21,-9 20,6 -20,6 -21,-9', 8), colour, 1.3),
    shape('M-15-14C-17-6-17-2-18 5C-18 15-8 20 0 20C8 20 18 15 18 5C17-2 17-6 15-14Z', SKIN, 1.4),
    both(CHEEK),
    line('M-2.5 5.5Q0 8 2.5 5.5', 1),
    shape('M-5 11Q0 12.5 5 11Q0 18-5 11Z', RED, 0.7),
    shape(scallops('-13,-20 0,-24 13,-20 16,-13 0,-15 -16,-13', 7), colour, 1),
    eyes,
  ].join('');
}
