import type * as z from 'zod/mini';
import type { Advice, AdviceOptions } from '@/lib/coach/types';
import type { Position, Rules } from '@/lib/engine';
import type { ClubSigns } from '@/lib/house/signs/signals';
import { line, type Line, type Telling } from '@/lib/language';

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

export const labelsHint: Hint = { line: line('task.hint.labels'), revealsLabels: true };

export interface Verdict extends Telling {
  right: boolean;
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

/** One line for `watten ask`. */
export interface CliQuestion {
  ask: string;
  [field: string]: unknown;
}

/** The values of these fields, once checked. */
export type Checked<Fields extends z.core.$ZodShape> = z.infer<z.ZodMiniObject<Fields>>;

/** Everything about one kind of task but its board and its sentences. */
export interface Kind<Task extends { kind: string }, Fields extends z.core.$ZodShape> {
  /** One question as plain data, without its answer. Links and stores hold it, so a change needs a migration. */
  task: z.ZodMiniType<Task> & z.core.$ZodTypeDiscriminable;
  /** The fields that an author writes in `content/scenarios`. */
  written: Fields;
  /** The task that those fields make under the reader's rules. */
  pose(spec: Checked<Fields> & { kind: Task['kind'] }, rules: Rules, club: ClubSigns): Task;
  /** Throws the engine's refusal if the task is impossible. */
  brief(task: Task): Brief;
  /** The question whose reply settles the task, if a single one does. */
  cliQuestion?(task: Task): CliQuestion | null;
}

export const defineKind = <Task extends { kind: string }, Fields extends z.core.$ZodShape>(
  kind: Kind<Task, Fields>,
): Kind<Task, Fields> => kind;

interface OneRightAnswer extends Pick<Evaluation, 'teaches' | 'solution' | 'hints'> {
  summary: Line;
  why: Line[] | ((answer: Answer) => Line[]);
}

/** For a task that accepts nothing but its solution, tapped in any order. */
export const oneRightAnswer = ({ summary, why, ...rest }: OneRightAnswer): Evaluation => ({
  ...rest,
  judge: (answer) => ({
    right: answer.length === rest.solution.length && answer.every((each) => rest.solution.includes(each)),
    summary: [summary],
    why: Array.isArray(why) ? why : why(answer),
  }),
});

/** What to show as right: every option that is accepted where one is tapped, and else the solution. */
export const rightOptions = ({ mode, options }: Input, { solution, judge }: Evaluation): Answer =>
  mode === 'one' ? options.filter((option) => judge([option]).right) : solution;

export const buttons = <Option extends string>(
  options: readonly Option[],
  labelOf: (option: Option) => Line,
): Input => ({
  mode: 'one',
  options,
  labels: Object.fromEntries(options.map((option) => [option, labelOf(option)])),
});
