import * as z from 'zod/mini';
import type { Format } from '@/lib/storage/store';
import { timeSchema } from '@/lib/storage/time';

/** From worse to better. */
export const MARKS = ['skipped', 'missed', 'solved', 'first-try'] as const;
export type Mark = (typeof MARKS)[number];

const progressSchema = z.object({
  /** By scenario id, so that lessons can be edited and reordered. */
  tasks: z.record(z.string(), z.enum(MARKS)),
  /** `onPath` if the lesson was a step on the way to a first Partie. */
  last: z.nullable(z.object({ lesson: z.string(), at: timeSchema, onPath: z.optional(z.literal(true)) })),
});

export type Progress = z.infer<typeof progressSchema>;

export const PROGRESS: Format<Progress> = {
  key: 'watten.progress',
  version: 2,
  // Version 2 added the mark `skipped`.
  migrations: { 1: (progress) => progress },
  schema: progressSchema,
  collections: ['tasks'],
  empty: { tasks: {}, last: null },
};

export function markOf(right: boolean, attempt: number, hintsUsed: number): Mark {
  if (!right) return 'missed';
  return attempt === 1 && hintsUsed === 0 ? 'first-try' : 'solved';
}

/** A later miss or skip does not take away what was solved. */
export function withMark(progress: Progress, scenario: string, mark: Mark): Progress {
  const improves = MARKS.indexOf(mark) > MARKS.indexOf(progress.tasks[scenario]);
  return improves ? { ...progress, tasks: { ...progress.tasks, [scenario]: mark } } : progress;
}

export const isSolved = (progress: Progress, scenario: string): boolean =>
  MARKS.indexOf(progress.tasks[scenario]) >= MARKS.indexOf('solved');
