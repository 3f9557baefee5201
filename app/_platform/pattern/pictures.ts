import { ALL_CARDS, SUITS } from '@/lib/engine';
import type { Pattern } from '@/lib/storage/patterns';

export const PICTURE_NAMES = [...ALL_CARDS, ...SUITS, 'back'] as const;
export type PictureName = (typeof PICTURE_NAMES)[number];

export const CARD_HEIGHT = 320;
/** Bavarian and Salzburg cards are slimmer. All are shown equally tall, so no layout depends on the pattern. */
export const CARD_WIDTHS: Record<Pattern, number> = { tell: 200, bavarian: 180, salzburg: 180 };

/** Within the folder `cards`. The Tell pattern came first and keeps its addresses. */
export const fileOf = (pattern: Pattern, name: PictureName): string =>
  pattern === 'tell' ? `${name}.svg` : `${pattern}-${name}.svg`;

/** What shows the patterns side by side. These few are stored offline in every pattern. */
export const SAMPLE_CARDS = ['SA', 'HK', 'LO', 'EU'] as const;
