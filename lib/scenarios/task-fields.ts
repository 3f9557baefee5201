import * as z from 'zod/mini';
import { OPPONENTS } from '@/lib/coach/types';
import type { Card, Score } from '@/lib/engine';
import { announcementShape, cardsSchema, scoreSchema } from '@/lib/storage/position-schema';
import { rulesSchema } from '@/lib/storage/rules-schema';

// The fields that the tasks of several kinds share.

const cards: z.ZodMiniType<readonly Card[]> = cardsSchema;
const score: z.ZodMiniType<Score> = scoreSchema;
export const opponentSchema = z.enum(OPPONENTS);
export const schlagOrTrumpf = z.enum(['schlag', 'trumpf']);

/** Loose cards under an announcement. */
export const onTable = {
  rules: rulesSchema,
  ...announcementShape,
  cards,
  /** Every card is plain, and the announcement is not shown: for readers who have not met it yet. */
  plain: z.optional(z.boolean()),
};

/** A score on the Tafel; the reader is in team 0. */
export const onTafel = { rules: rulesSchema, score };
