import * as z from 'zod/mini';
import { THEMES } from '@/lib/learning/puzzles/puzzle';
import type { Versioned } from '@/lib/storage/store';
import { timeSchema } from '@/lib/storage/time';

const attemptSchema = z.object({
  at: timeSchema,
  puzzle: z.string(),
  theme: z.enum(THEMES),
  difficulty: z.number(),
  /** What the puzzle was about: the deciding rule, or the right bid. */
  idea: z.string(),
  right: z.boolean(),
  hinted: z.boolean(),
  /** `timed` is the streak and the sprint; `replay` a puzzle seen before; `table` a mistake at the practice table. */
  setting: z.enum(['drill', 'review', 'timed', 'replay', 'table']),
  /** A missed puzzle as a link's fragment, to replay it. */
  link: z.optional(z.string()),
});

/** The first answer to a puzzle. Everything that the trainer knows about a player follows from these. */
export type Attempt = z.infer<typeof attemptSchema>;

export const ATTEMPT: Versioned<Attempt> = { version: 1, schema: attemptSchema };

/** Sorts by time, and is the same on every device. */
export const keyOfAttempt = ({ at, puzzle }: Attempt): string => `${String(at).padStart(15, '0')}-${puzzle}`;
