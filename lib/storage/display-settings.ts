import * as z from 'zod/mini';
import { PATTERNS } from './patterns';
import { firstFormat } from './store';

const settingsSchema = z.object({
  /** Names under the cards. */
  labels: z.boolean(),
  ratings: z.boolean(),
  level: z.enum(['easier', 'normal', 'harder']),
  /** Only where the reader has switched away from the table's cards. */
  pattern: z.optional(z.enum(PATTERNS)),
});

export const SETTINGS = firstFormat('watten.settings', settingsSchema, {
  labels: true,
  ratings: true,
  level: 'normal',
});
