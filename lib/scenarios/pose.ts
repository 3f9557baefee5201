import type { Advice } from '@/lib/coach/types';
import { RuleError, attempt, type Rules } from '@/lib/engine';
import { DEFAULT_PRESET, PRESETS, type PresetId } from '@/lib/house/settings/presets';
import type { ClubSigns } from '@/lib/house/signs/signals';
import type { Brief, CoachQuestion, Evaluation } from './kind';
import { briefOf, taskOf, type Spec, type Task } from './registry';

export interface Posed {
  task: Task;
  brief: Brief;
  /** Set when the reader's own rules do not produce what the scenario teaches. */
  borrowed: PresetId | null;
}

/** The ways to pose one question, in order of preference. Only the coach can decide between several. */
export interface Posing {
  candidates: readonly Posed[];
  teaches?: string;
}

export const poseTask = (task: Task): Posing => ({ candidates: [{ task, brief: briefOf(task), borrowed: null }] });

/** Under the reader's rules if they show what the scenario is there for, else under its fallback. */
export function poseScenario(spec: Spec, rules: Rules, club?: ClubSigns): Posing {
  const { teaches, fallback = DEFAULT_PRESET } = spec;
  const pose = (under: Rules, borrowed: PresetId | null): Posed => {
    const task = taskOf(spec, under, club);
    return { task, brief: briefOf(task), borrowed };
  };
  const own = attempt(() => pose(rules, null));
  if (!(own instanceof RuleError)) {
    const { evaluation } = own.brief;
    if (rules === PRESETS[fallback] || ('teaches' in evaluation && evaluation.teaches.includes(teaches)))
      return { candidates: [own], teaches };
    if ('question' in evaluation) return { candidates: [own, pose(PRESETS[fallback], fallback)], teaches };
  }
  return { candidates: [pose(PRESETS[fallback], fallback)], teaches };
}

export type AskCoach = (question: CoachQuestion, signal: AbortSignal) => Promise<Advice>;

export async function evaluate(brief: Brief, askCoach: AskCoach, signal: AbortSignal): Promise<Evaluation> {
  let { evaluation } = brief;
  while ('question' in evaluation) evaluation = evaluation.withAdvice(await askCoach(evaluation.question, signal));
  return evaluation;
}

export interface Prepared {
  posed: Posed;
  evaluation: Evaluation;
}

export async function prepare(
  { candidates, teaches }: Posing,
  askCoach: AskCoach,
  signal: AbortSignal,
): Promise<Prepared> {
  const [posed, ...others] = candidates;
  const evaluation = await evaluate(posed.brief, askCoach, signal);
  if (others.length === 0 || !teaches || evaluation.teaches.includes(teaches)) return { posed, evaluation };
  return prepare({ candidates: others, teaches }, askCoach, signal);
}
