import { INK } from './palette';
import { place, shape } from './pen';

interface Glyph {
  width: number;
  path: string;
}

const CAP_HEIGHT = 24;
const TRACKING = 1.2;

const GLYPHS = {
  I: { width: 10, path: 'M0 0H10V2L7.8 3V21L10 22V24H0V22L2.2 21V3L0 2Z' },
  V: { width: 22, path: 'M0 0H11V2L8.7 3L13 16L17 3.3L14 2V0H22V2L20 3L13 24H9.5L2 3L0 2Z' },
  X: {
    width: 23,
    path: 'M0 0H12V2L10 2.8L13 8L16.5 3L14 2V0H22V2L19.5 3L14.3 10.3L21 21L23 22V24H11V22L13 21.2L9.7 15.7L6 21L8.5 22V24H0V22L3 21L8.5 13.5L2 3L0 2Z',
  },
  W: {
    width: 33,
    path: 'M0 0H10V2L8 3L11.5 15L15.5 0H19.5L24 15L27.5 3L25 2V0H33V2L30.5 3L24 24H20.5L16 9L12 24H8.5L2 3L0 2Z',
  },
  E: {
    width: 19,
    path: 'M0 0H18V7H16L14 2.5H8V10.5H11L12 7.5H14V16H12L11 13H8V21.5H14.5L17 16H19V24H0V22L2.2 21V3L0 2Z',
  },
  L: { width: 18, path: 'M0 0H10.5V2L8 3V21.5H13L16 15H18V24H0V22L2.2 21V3L0 2Z' },
  A: {
    width: 23,
    path: 'M9.5 0H13L21 21L23 22V24H12V22L14.4 21.2L13 17H6.6L5.2 21L8 22V24H0V22L2.2 21ZM7.5 14.4H12.1L9.8 7.6Z',
  },
  K: {
    width: 23,
    path: 'M0 0H10V2L7.8 3V11L16 3.2L13.5 2V0H22V2L19.6 3L13 9.4L21 21L23 22V24H12.5V22L14.4 21.3L9.2 13L7.8 14.3V21L10 22V24H0V22L2.2 21V3L0 2Z',
  },
  O: { width: 22, path: 'M11-.4a11 12.4 0 0 1 0 24.8a11 12.4 0 0 1 0-24.8ZM11 2a5 10 0 0 0 0 20a5 10 0 0 0 0-20Z' },
  U: {
    width: 22,
    path: 'M0 0H10V2L7.8 3V15C7.8 23 17 23 17 15V3L14.5 2V0H22V2L19.8 3V15C19.8 27.5 2.2 27.5 2.2 15V3L0 2Z',
  },
  0: {
    width: 15,
    path: 'M7.5-.4a7.5 12.4 0 0 1 0 24.8a7.5 12.4 0 0 1 0-24.8ZM7.5 2a2.7 10 0 0 0 0 20a2.7 10 0 0 0 0-20Z',
  },
  1: { width: 10, path: 'M0 3L5 0H7.8V21L10 22V24H0V22L2.8 21V4.6L0 5.2Z' },
  6: {
    width: 18,
    path: 'M15-.4V1.8C9.5 2.6 6.6 6 5.8 10C11 6.5 18 9.5 18 16C18 27 0 28 0 14C0 6 6 0 15-.4ZM9 11.4a3.5 5.3 0 0 0 0 10.6a3.5 5.3 0 0 0 0-10.6Z',
  },
  7: { width: 17, path: 'M0 0H17V2.4C12 10 10.5 16 10.5 24H4.5C5 17 8 11 12.6 4.8H3.4L2 8H0Z' },
  8: {
    width: 18,
    path: 'M9-.4C18-.4 19.5 8.5 13 11C21 14 19.5 24.4 9 24.4C-1.5 24.4-3 14 5 11.4C-1.5 8.5 0-.4 9-.4ZM9 2a3 4 0 0 0 0 8a3 4 0 0 0 0-8ZM9 12.8a3.5 4.6 0 0 0 0 9.2a3.5 4.6 0 0 0 0-9.2Z',
  },
  9: {
    width: 18,
    path: 'M3 24.4V22.2C8.5 21.4 11.4 18 12.2 14C7 17.5 0 14.5 0 8C0-3 18-4 18 10C18 18 12 24 3 24.4ZM9 2a3.5 5.3 0 0 0 0 10.6a3.5 5.3 0 0 0 0-10.6Z',
  },
} satisfies Record<string, Glyph>;

export type Letter = `${keyof typeof GLYPHS}`;

export interface Setting {
  x: number;
  top: number;
  height: number;
  align: 'left' | 'centre';
  colour?: string;
}

/** Heavy serif capitals as paths, so that a card looks the same whatever fonts a device has. */
export function lettering(letters: readonly Letter[], { x, top, height, align, colour = INK }: Setting): string {
  let advance = 0;
  const glyphs = letters.map((letter) => {
    const glyph = place({ x: advance, y: 0 }, shape(GLYPHS[letter].path, colour, 0.4));
    advance += GLYPHS[letter].width + TRACKING;
    return glyph;
  });
  const scale = Number((height / CAP_HEIGHT).toFixed(2));
  const width = (advance - TRACKING) * scale;
  return place({ x: align === 'left' ? x : x - width / 2, y: top, scale }, ...glyphs);
}
