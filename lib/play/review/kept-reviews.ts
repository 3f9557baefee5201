import * as z from 'zod/mini';
import { linkTo } from '@/lib/play/practice/hidden-style';
import type { PartieRecord } from '@/lib/play/practice/record';
import type { Format } from '@/lib/storage/store';
import { upToGame } from './replay';
import type { GameReview } from './review-game';

/** Names a game with all that led to it, so that a Partie that has gone on keeps its earlier reviews. */
export const keyOfGame = (record: PartieRecord, index: number): string => linkTo(upToGame(record, index));

// Only this tab's coach writes these, so their outline is check enough.
const outline = z.object({
  chances: z.array(z.unknown()),
  decisions: z.array(z.unknown()),
  partieChance: z.object({}),
});

/** The coach's work on the Partie reviewed last, by `keyOfGame`. */
export const REVIEWED: Format<Partial<Record<string, GameReview>>> = {
  key: 'watten.reviewed',
  version: 1,
  schema: z.record(
    z.string(),
    z.custom<GameReview>((review) => outline.safeParse(review).success),
  ),
  empty: {},
  perTab: true,
};

const placeSchema = z.object({ partie: z.string(), game: z.int(), moment: z.int() });

/** Where the reader is; `partie` is the key of its last finished game. */
export const REVIEW_PLACE: Format<z.infer<typeof placeSchema> | null> = {
  key: 'watten.review-place',
  version: 1,
  schema: z.nullable(placeSchema),
  empty: null,
  perTab: true,
};
