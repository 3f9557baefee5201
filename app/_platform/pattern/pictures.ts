import type { Card, Suit } from '@/lib/engine';
import type { Pattern } from '@/lib/storage/patterns';

export type PictureName = Card | Suit | 'back';

export const CARD_HEIGHT = 320;
/** Bavarian and Salzburg cards are slimmer. All are shown equally tall, so no layout depends on the pattern. */
export const CARD_WIDTHS: Record<Pattern, number> = { tell: 200, bavarian: 200, salzburg: 200 };

/** Within the folder `cards`. The Tell pattern came first and keeps its addresses. */
export const fileOf = (pattern: Pattern, name: PictureName): string =>
  pattern === 'tell' ? `${name}.svg` : `${pattern}-${name}.svg`;
