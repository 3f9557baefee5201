import * as z from 'zod/mini';
import { UNTOUCHED, scenarioStateSchema, type Task } from '@/lib/scenarios';
import { fingerprintOf } from '@/lib/storage/same';
import { tabFormat } from '@/lib/storage/store';

const runSchema = z.object({
  /** Stands for the questions. Two other tables have others. */
  of: z.string(),
  /** Of the question on show; past the last, the result shows. */
  index: z.int().check(z.gte(0)),
  right: z.int().check(z.gte(0)),
  state: scenarioStateSchema,
});

/** How far a guest has got with the quiz on another table's rules. */
export type QuizRun = z.infer<typeof runSchema>;

export const GUEST_QUIZ = tabFormat('watten.guest-quiz', z.nullable(runSchema), null);

export const newRun = (tasks: readonly Task[]): QuizRun => ({
  of: fingerprintOf(tasks),
  index: 0,
  right: 0,
  state: UNTOUCHED,
});

export const runOn = (tasks: readonly Task[], kept: QuizRun | null): QuizRun | null =>
  kept?.of === fingerprintOf(tasks) ? kept : null;

export const atNextQuestion = (run: QuizRun): QuizRun => ({ ...run, index: run.index + 1, state: UNTOUCHED });
