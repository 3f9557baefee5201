import * as z from 'zod/mini';
import type { Format } from './store';

const settingsSchema = z.object({
  /** Names under the cards. */
  labels: z.boolean(),
  ratings: z.boolean(),
  level: z.enum(['easier', 'normal', 'harder']),
});

export type DisplaySettings = z.infer<typeof settingsSchema>;

export const SETTINGS: Format<DisplaySettings> = {
  key: 'watten.settings',
  version: 1,
  schema: settingsSchema,
  empty: { labels: true, ratings: true, level: 'normal' },
};
