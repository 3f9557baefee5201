import * as z from 'zod/mini';
import type { Progress } from '@/lib/learning/lessons/progress';
import { keptEntries, type SavedRuleSet } from '@/lib/house/stores/rule-sets';
import { firstFormat } from '@/lib/storage/store';

const keepingSchema = z.object({
  /** The browser's last answer to whether it keeps the site's data for good. */
  promised: z.boolean(),
  /** The reader has acknowledged that it may not. */
  told: z.boolean(),
});

/** It is about this browser, so no backup holds it. */
export const KEEPING = firstFormat('watten.keeping', keepingSchema, { promised: false, told: false });

/** About three lessons, or a good sitting in the trainer. */
const ANSWERS_WORTH_KEEPING = 20;

export const isWorthKeeping = (progress: Progress, attempts: number, ruleSets: SavedRuleSet[]): boolean =>
  Object.keys(progress.tasks).length + attempts >= ANSWERS_WORTH_KEEPING || keptEntries(ruleSets).length > 0;
