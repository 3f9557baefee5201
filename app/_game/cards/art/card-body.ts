import { EDGE, PAPER } from './palette';
import { HATCHING, line, svgDocument } from './pen';

export function blankCard(...parts: string[]): string {
  const body = `<rect x=".75" y=".75" width="198.5" height="318.5" rx="14" fill="${PAPER}" stroke="${EDGE}" stroke-width="1.5"/>`;
  return svgDocument(200, 320, body, ...parts);
}

/** Prints the upper half, cut off at the middle, and the same again upside down. */
export function twoEndedCard(half: string): string {
  return blankCard(
    `<defs>${HATCHING}<clipPath id="upper"><path d="M4 4H196V160H4z"/></clipPath></defs>`,
    `<g id="half" clip-path="url(#upper)">${half}</g><use href="#half" transform="rotate(180 100 160)"/>`,
    line('M8 160H192', 1.8),
  );
}
