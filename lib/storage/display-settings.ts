import * as z from 'zod/mini';
import { PATTERNS } from './patterns';
import { firstFormat } from './store';

const settingsSchema = z.object({
  /** Names under the cards. */
  labels: z.boolean(),
  ratings: z.boolean(),
  level: z.enum(['easier', 'normal', 'harder']),
  /** The reader wants `to` where the table has `from`. So a region with other cards still brings its own. */
  switched: z.optional(z.object({ from: z.enum(PATTERNS), to: z.enum(PATTERNS) })),
});

export const SETTINGS = firstFormat('watten.settings', settingsSchema, {
  labels: true,
  ratings: true,
  level: 'normal',
});
