import * as z from 'zod/mini';
import type { Answer, Input } from './kind';

/** How far a reader has got with one task: enough to take it up again. Stores hold it, so a change needs migrations. */
export const scenarioStateSchema = z.object({
  hintsUsed: z.int().check(z.gte(0)),
  /** From 1. */
  attempt: z.int().check(z.gte(1)),
  /** The options tapped so far. */
  answer: z.readonly(z.array(z.string())),
  /** The answer was given, and its verdict reported. */
  isJudged: z.boolean(),
});

export type ScenarioState = z.infer<typeof scenarioStateSchema>;

export const UNTOUCHED: ScenarioState = { hintsUsed: 0, attempt: 1, answer: [], isJudged: false };

export const isWhole = (answer: Answer, { mode, options }: Input): boolean =>
  mode === 'set' ? answer.length > 0 : answer.length === (mode === 'one' ? 1 : options.length);

/** Drops an answer that the task no longer offers, as after an edit of its content. */
export function fitted(state: ScenarioState, input: Input): ScenarioState {
  const { answer, isJudged } = state;
  const fits = answer.every((option) => input.options.includes(option)) && (!isJudged || isWhole(answer, input));
  return fits ? state : { ...state, answer: [], isJudged: false };
}
