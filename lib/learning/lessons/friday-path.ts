import { holds, type Condition, type LessonRules } from '@/lib/house/settings/flags';
import { tasksUnder, type LessonOutline } from './outline';
import type { Progress } from './progress';

/** How many of a lesson's words stand inside these `<If>`s. */
export interface Passage {
  when: Condition[];
  words: number;
}

/** A lesson on the path to a first Partie. */
export interface Step extends LessonOutline {
  passages: Passage[];
}

/** Assumed, not measured: unhurried reading, and a task with its verdict. */
export const PACE = { wordsPerMinute: 180, tasksPerMinute: 2 };
const ROUNDED_TO = 5;

export const stepsUnder = <Each extends Pick<Step, 'needed'>>(steps: readonly Each[], rules: LessonRules): Each[] =>
  steps.filter(({ needed }) => holds(needed, rules));

/** Null after the last. The step that is left need not apply itself, since rules can change on the way. */
export function stepAfter<Each extends Pick<Step, 'id' | 'needed'>>(
  steps: readonly Each[],
  id: string,
  rules: LessonRules,
): Each | null {
  return stepsUnder(steps.slice(steps.findIndex((step) => step.id === id) + 1), rules).at(0) ?? null;
}

export const wordsUnder = ({ passages }: Step, rules: LessonRules): number =>
  passages.reduce((sum, { when, words }) => (when.every((each) => holds(each, rules)) ? sum + words : sum), 0);

export const minutesOf = (step: Step, rules: LessonRules): number =>
  Math.round(wordsUnder(step, rules) / PACE.wordsPerMinute + tasksUnder(step, rules).length / PACE.tasksPerMinute);

/** Each step counts by its share of untried tasks. Rounded up, since it is a promise. */
export function minutesLeft(steps: readonly Step[], rules: LessonRules, progress: Progress): number {
  const minutes = stepsUnder(steps, rules).reduce((sum, step) => {
    const tasks = tasksUnder(step, rules);
    const untried = tasks.filter((task) => !progress.tasks[task]);
    return untried.length === 0 ? sum : sum + (minutesOf(step, rules) * untried.length) / tasks.length;
  }, 0);
  return Math.ceil(minutes / ROUNDED_TO) * ROUNDED_TO;
}
