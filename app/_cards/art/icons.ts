import type { Suit } from '@/lib/engine';
import { FELT, PAPER } from './palette';
import { place, svgDocument } from './pen';
import { sign, silhouette } from './signs';

/** A pale rim round the ink outline, which would vanish on a dark ground. */
function rimmedSign(suit: Suit): string {
  return `<g stroke="${PAPER}" stroke-width="6">${silhouette(suit)}</g>${sign(suit)}`;
}

export function suitSvg(suit: Suit): string {
  const scale = suit === 'H' ? 1.12 : suit === 'E' ? 0.98 : 1.04;
  return svgDocument(
    66,
    66,
    place({ x: 33, y: suit === 'E' ? 34.5 : suit === 'L' ? 33.5 : 32, scale }, rimmedSign(suit)),
  );
}

export function logoSvg(): string {
  return svgDocument(
    144,
    144,
    `<rect width="144" height="144" rx="28" fill="${FELT}" stroke="none"/>`,
    place({ x: 41, y: 41 }, rimmedSign('H')),
    place({ x: 103, y: 40 }, rimmedSign('S')),
    place({ x: 41, y: 104, scale: 0.96 }, rimmedSign('E')),
    place({ x: 103, y: 104 }, rimmedSign('L')),
  );
}
