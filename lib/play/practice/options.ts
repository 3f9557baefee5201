import * as z from 'zod/mini';
import { DEFAULT_OPPONENT, OPPONENTS, STRENGTHS } from '@/lib/coach/types';
import { GAME_PLAYERS } from '@/lib/engine';
import { unchanged, type Format } from '@/lib/storage/store';
import { PARTNER_STYLES } from './record';

/** How long a bot's card takes, in milliseconds. On `tap` the bots wait until they are told to go on. */
export const PACES = { tap: 500, slow: 1900, normal: 1100, fast: 450 } as const;
export type Pace = keyof typeof PACES;

export const WHEELS = ['roles', 'sorted', 'topCards', 'openCards', 'hint', 'warnCards', 'warnBids'] as const;

export const STYLE_CHOICES = [...OPPONENTS, 'hidden'] as const;

const optionsSchema = z.object({
  strength: z.enum(STRENGTHS),
  style: z.enum(STYLE_CHOICES),
  partner: z.optional(z.enum(PARTNER_STYLES)),
  players: z.optional(z.literal(GAME_PLAYERS)),
  pace: z.enum(Object.keys(PACES) as Pace[]),
  wheels: z.record(z.enum(WHEELS), z.boolean()),
});

export type TableOptions = z.infer<typeof optionsSchema>;

export const TABLE_OPTIONS: Format<TableOptions> = {
  key: 'watten.table-options',
  version: 2,
  migrations: { 1: unchanged },
  schema: optionsSchema,
  empty: {
    strength: 'regular',
    style: DEFAULT_OPPONENT,
    pace: 'normal',
    wheels: {
      roles: true,
      sorted: true,
      topCards: false,
      openCards: false,
      hint: true,
      warnCards: true,
      warnBids: true,
    },
  },
};
