import { BLUSH, INK, RED, SKIN, WHITE } from '../palette';
import { disc, line, scallops, shape, wash } from '../pen';

// A head looks three-quarters to the left. Its origin is between the eyes and the nose; hats sit at y = -13.

export type Hair = 'short' | 'bob' | 'curls' | 'long' | 'hidden';
export type Beard = 'none' | 'moustache' | 'goatee' | 'full' | 'flowing';

export type Face = 'plain' | 'young' | 'stern' | 'old' | 'woman';

export interface Looks {
  hair: Hair;
  colour: string;
  beard: Beard;
  face?: Face;
}

const FACE = 'M-13-18C-16-12-16-7-15-3C-17 3-16 9-13.5 15C-11.5 21-8 24-3 24C6 23 14 16 16 6L17-10C14-24-8-26-13-18Z';
const SOFT_FACE =
  'M-13-18C-16-12-16-7-15.5-3C-17 4-15 11-12 16C-10 20-7 22.5-4 22.5C5 22 14 15 16 6L17-10C14-24-8-26-13-18Z';
const MOUSTACHE = 'M-5.5 10C-9 8-12 13-18 10.5C-16 16-9 15.5-5.5 12.5C-1 16 7 16 9.5 10C3 13-1 8-5.5 10Z';

const HAIR_BEHIND: Record<Hair, string> = {
  short: 'M-14-16C-20-12-19-5-15-1L12 15C20 13 24 4 22-12Z',
  bob: 'M-13-18C-22-10-19 2-22 9C-23 16-15 19-9 16L12 20C22 23 29 17 26 9C23 2 26-8 20-16Z',
  curls: scallops('-15,-16 20,-16 25,0 24,14 12,19 -14,13 -20,4', 7),
  long: 'M-12-21C-23-12-18 2-22 12C-26 22-20 30-12 31L16 33C27 33 31 24 27 14C23 4 27-10 17-21C10-28-5-28-12-21Z',
  hidden: '',
};

function hairInFront({ hair, colour }: Looks): string {
  if (hair === 'hidden') return '';
  if (hair === 'short') {
    return (
      shape('M-16-11L-13-20H19L21-4L13 4C11-1 12-6 9-10Q4-8 2-12Q-4-8-7-12Q-12-9-16-11Z', colour, 1.2) +
      shape('M14-1C17-6 21-3 20 2C19 6 17 9 14 8', SKIN, 1.2) +
      line('M16 1q2-2 1.5 2', 0.7)
    );
  }
  if (hair === 'curls') {
    return (
      shape(scallops('-14,-17 18,-17 21,2 15,10 13,-1 9,-12 -13,-13', 6), colour, 1.1) +
      line('M15-8q4 0 3 4M16 1q3 1 1 4M21 8q2 4-2 5', 0.8)
    );
  }
  return (
    shape(
      'M-17-6C-18-18-10-25 0-25C14-25 22-15 21-3C21 4 23 9 20 15C13 13 13 4 12-3C7-6-1-9-5-16C-8-11-12-9-17-6Z',
      colour,
      1.2,
    ) + line('M0-17C6-11 15-11 16-2Q16 6 18 10M24 11q1 5-3 7M-18 6q-2 5 0 8', 0.8)
  );
}

const STRAIGHT_NOSE = 'M-6.2-7Q-5.5-1-10 6Q-8 9-4.5 8Q-1.5 8.5-2 5.5';
const HOOKED_NOSE = 'M-6-6Q-6-3-9 0Q-12 4-11.5 7.5Q-8 9.5-4.5 8Q-1 8.5-1.5 5';
const SMALL_NOSE = 'M-6-4Q-6 1-8.5 5.5Q-7 8-3.5 7';
const ARCHED_BROWS = 'M-1.5-7.3Q4-10 9.5-6.5M-14-7Q-10-9.5-6.5-7';
const THIN_LIPS = wash('M-9 14.5h8q-4 4.5-8 0Z', BLUSH) + line('M-10 13.5Q-5 16 1.5 12.6', 1.1);

const EXPRESSIONS: Record<Face, string[]> = {
  plain: [line(ARCHED_BROWS, 1.7), line(STRAIGHT_NOSE, 1.1), THIN_LIPS],
  young: [line(ARCHED_BROWS, 1.2), line(SMALL_NOSE, 1.1), THIN_LIPS],
  stern: [line('M-2-6L6-8.5L10-6.5M-14.5-8L-6.5-6', 2.1), line(HOOKED_NOSE, 1.2), THIN_LIPS],
  old: [
    line('M-2-8Q5-9 10-5M-14.5-6Q-11-9-7-8', 2),
    line(HOOKED_NOSE, 1.2),
    line('M1 1.5q4 1.5 7-1M9-2l2.5 1M0 5l4 4', 0.7),
    THIN_LIPS,
  ],
  woman: [
    line(ARCHED_BROWS, 0.9),
    line(SMALL_NOSE, 1),
    line('M8-2.5l2-1.5', 1),
    wash('M-9 12.5q2-1.5 4-.6q2-1 6 0q-5 7-10 .6Z', RED),
  ],
};

function features({ face = 'plain' }: Looks): string {
  return [
    wash('M1 7a5 4 0 1 0 10 0a5 4 0 1 0-10 0M-15 3q5 1 4 5q-1 3-3 2z', BLUSH, 0.6),
    shape('M-1-2Q3-6 8-2Q3 .8-1-2ZM-13.5-2Q-10.5-5.5-7-2Q-10 .5-13.5-2Z', WHITE, 0.5),
    disc(2.6, -2.3, 1.9, INK, 0),
    disc(-10.6, -2.3, 1.7, INK, 0),
    line('M-1-2.3Q3-6 8.5-2.2M-14-2.3Q-10.5-5.5-7-2.3', 1.2),
    ...EXPRESSIONS[face],
  ].join('');
}

function whiskers({ beard, colour }: Looks): string {
  const moustache = shape(MOUSTACHE, colour, 1);
  const lip = shape('M-9.5 14q4.5-1.5 9 0q-4.5 6-9 0Z', BLUSH, 0.8);
  switch (beard) {
    case 'none':
      return '';
    case 'moustache':
      return moustache;
    case 'goatee':
      return shape('M-10 19Q-5 21 1 18.5C1 25-3 30-8 33C-8 28-12 25-10 19Z', colour, 1.1) + moustache;
    case 'full':
      return (
        shape(
          'M-15.5 7C-11 13 2 13 7 9Q12 6 13-1L16 1C19 12 15 23 8 27Q6 32 1 31Q-3 35-7 31Q-13 31-13 26C-17 21-17 13-15.5 7Z',
          colour,
          1.3,
        ) +
        line('M-10 20q-1 4 1 7M-4 22q-1 4 1 7M3 20q1 4-1 7M9 17q0 4-2 6M13 10q0 4-1 6', 0.8) +
        lip +
        moustache
      );
    case 'flowing':
      return (
        shape(
          'M-15.5 7C-11 13 2 13 7 9Q12 6 13-1L16 1C20 14 15 24 11 31C8 40 0 42-4 51C-6 44-14 40-14 31C-19 23-17 13-15.5 7Z',
          colour,
          1.3,
        ) +
        line(
          'M-11 19C-13 26-8 30-9 36M-5 22C-7 30-2 34-4 42M2 20C4 27 0 31 2 37M9 16C11 22 6 26 7 31M13 9q1 4 0 8',
          0.8,
        ) +
        lip +
        moustache
      );
  }
}

export function head(looks: Looks): string {
  return [
    looks.hair === 'hidden' ? '' : shape(HAIR_BEHIND[looks.hair], looks.colour, 1.4),
    shape('M-7 18V29Q1 36 11 28L12 10Z', SKIN, 1.3),
    wash('M-6 22V26Q5 27 11 20V13Z', BLUSH, 0.6),
    shape(looks.face === 'woman' || looks.face === 'young' ? SOFT_FACE : FACE, SKIN, 1.4),
    features(looks),
    whiskers(looks),
    hairInFront(looks),
  ].join('');
}
