import * as z from 'zod/mini';
import { firstFormat } from './store';

const settingsSchema = z.object({
  /** Names under the cards. */
  labels: z.boolean(),
  ratings: z.boolean(),
  level: z.enum(['easier', 'normal', 'harder']),
});

export const SETTINGS = firstFormat('watten.settings', settingsSchema, {
  labels: true,
  ratings: true,
  level: 'normal',
});
