import type { Suit } from '@/lib/engine';
import { FELT } from './palette';
import { place, svgDocument } from './pen';
import { sign } from './suit-signs';

export function suitSvg(suit: Suit, drawing: string): string {
  return svgDocument(
    64,
    64,
    place({ x: 32, y: suit === 'H' ? 30 : suit === 'S' ? 31 : 33, scale: suit === 'H' ? 1.1 : 1 }, drawing),
  );
}

export function logoSvg(): string {
  return svgDocument(
    152,
    152,
    `<rect width="152" height="152" rx="30" fill="${FELT}" stroke="none"/>`,
    place({ x: 44, y: 41 }, sign('H')),
    place({ x: 109, y: 42 }, sign('S')),
    place({ x: 44, y: 110 }, sign('E')),
    place({ x: 109, y: 110 }, sign('L')),
  );
}
