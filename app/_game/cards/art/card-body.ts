import { CARD_HEIGHT, CARD_WIDTHS } from '@/app/_platform/pattern/pictures';
import type { Pattern } from '@/lib/storage/patterns';
import { EDGE, PAPER } from './palette';
import { HATCHING, line, svgDocument } from './pen';

export function blankCard(pattern: Pattern, ...parts: string[]): string {
  const width = CARD_WIDTHS[pattern];
  const body = `<rect x=".75" y=".75" width="${width - 1.5}" height="318.5" rx="14" fill="${PAPER}" stroke="${EDGE}" stroke-width="1.5"/>`;
  return svgDocument(width, CARD_HEIGHT, body, ...parts);
}

/** Prints the upper half, cut off at the middle, and the same again upside down. */
export function twoEndedCard(pattern: Pattern, half: string): string {
  const width = CARD_WIDTHS[pattern];
  return blankCard(
    pattern,
    `<defs>${HATCHING}<clipPath id="upper"><path d="M4 4H${width - 4}V160H4z"/></clipPath></defs>`,
    `<g id="half" clip-path="url(#upper)">${half}</g><use href="#half" transform="rotate(180 ${width / 2} 160)"/>`,
    line(`M8 160H${width - 8}`, 1.8),
  );
}

/** Prints one picture, cut off at a thin frame. */
export function oneEndedCard(pattern: Pattern, picture: string): string {
  const frame = `<rect id="frame" x="6" y="6" width="${CARD_WIDTHS[pattern] - 12}" height="308" rx="8"/>`;
  return blankCard(
    pattern,
    `<defs>${HATCHING}<clipPath id="inside">${frame}</clipPath></defs>`,
    `<g clip-path="url(#inside)">${picture}</g><use href="#frame" stroke-width="1.2"/>`,
  );
}
