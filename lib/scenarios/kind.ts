import type { Advice, AdviceOptions } from '@/lib/coach/types';
import type { Position } from '@/lib/engine';
import type { Line } from '@/lib/language';

/** The options tapped, in order. */
export type Answer = readonly string[];

export interface Input {
  /** One tap; all options in an order; or any of them, then a confirmation. */
  mode: 'one' | 'order' | 'set';
  options: readonly string[];
  /** The words on the buttons. Without them the options are cards on the table. */
  labels?: Record<string, Line>;
}

export interface Hint {
  line: Line;
  /** From this hint on, the cards carry their labels. */
  revealsLabels?: boolean;
}

export interface Verdict {
  right: boolean;
  /** The sentence that a beginner reads first. */
  summary: Line[];
  why: Line[];
}

/** Hint, verdict and explanation all come from here, so they cannot disagree. */
export interface Evaluation {
  /** The reasons and actions that this task shows. */
  teaches: string[];
  /** One right answer; `judge` may accept others. */
  solution: Answer;
  hints: Hint[];
  judge: (answer: Answer) => Verdict;
  advice?: Advice;
  /** At the second of two scores. */
  otherAdvice?: Advice;
}

export interface CoachQuestion {
  position: Position;
  options: AdviceOptions;
}

/** An evaluation that has to wait for the coach, perhaps for one question after another. */
export interface CoachedEvaluation {
  question: CoachQuestion;
  withAdvice: (advice: Advice) => Evaluation | CoachedEvaluation;
}

/** What a task asks, and its judge. */
export interface Brief {
  question: Line;
  input: Input;
  evaluation: Evaluation | CoachedEvaluation;
}

export const sameSet = (a: Answer, b: Answer): boolean => a.length === b.length && a.every((each) => b.includes(each));

export const buttons = <Option extends string>(
  options: readonly Option[],
  labelOf: (option: Option) => Line,
): Input => ({
  mode: 'one',
  options,
  labels: Object.fromEntries(options.map((option) => [option, labelOf(option)])),
});
