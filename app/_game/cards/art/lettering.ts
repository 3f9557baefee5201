import { INK } from './palette';
import { place, shape } from './pen';

export type Letter = 'I' | 'V' | 'X' | 'W' | 'E' | 'L';

interface Glyph {
  width: number;
  path: string;
}

const CAP_HEIGHT = 24;
const TRACKING = 1.2;

const GLYPHS: Record<Letter, Glyph> = {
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
};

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
