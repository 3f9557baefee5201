import * as z from 'zod/mini';
import { KINDS, type Task } from '@/lib/scenarios';
import type { Versioned } from '@/lib/storage/store';
import { THEMES, type Puzzle } from './puzzle';

const [first, ...others] = new Set(Object.values(KINDS).map(({ task }) => task));

/** The shape alone. Whether the task is possible is for `briefOf` to say, with its cause. */
export const taskSchema: z.ZodMiniType<Task> = z.discriminatedUnion('kind', [first, ...others]);

export const puzzleSchema: z.ZodMiniType<Puzzle> = z.object({
  id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  theme: z.enum(THEMES),
  difficulty: z.number().check(z.gte(0), z.lte(4000)),
  task: taskSchema,
  sequel: z.optional(z.record(z.string().check(z.regex(/^[rshg]{1,40}$/)), z.string().check(z.maxLength(400)))),
});

/** The whole task with its rules, so that a link outlives any change to the generator. */
export const PUZZLE_LINK: Versioned<Puzzle> = { version: 1, schema: puzzleSchema };
