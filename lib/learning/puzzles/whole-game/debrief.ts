import type { StakeAction } from '@/lib/coach/types';
import { line, type Line } from '@/lib/language';
import type { Evaluation } from '@/lib/scenarios';
import { isAnswer, isOutshone, spoils, turningPointOf, type Moment } from './judging';
import { callsAt, hasRaised, isOver, pathAfter, quietLine, type Step, type WholeGame } from './steps';

/** By a step's path. */
export type Evaluations = Readonly<Partial<Record<string, Evaluation>>>;

export interface Judged extends Moment {
  evaluation: Evaluation;
  /** What the reader did, if their game came to this moment. A slip is not accepted, but too small to spoil. */
  own?: { call: StakeAction; mark: 'right' | 'slip' | 'wrong' };
}

export interface Debrief {
  /** Every moment of the game, as a reader meets them who keeps quiet. */
  timeline: Judged[];
  /** The decisions that came up only because the reader raised. */
  afterRaise: Judged[];
  /** The moment to raise, if there was one. */
  best?: Judged;
  errors: number;
  /** The moment to look at first. */
  focus: Judged;
  summary: Line[];
}

export const trickOf = ({ table }: Step): number => table.finished.length + 1;

/** The decisions that the coach must weigh, the reader's own first. */
export function stepsToWeigh(game: WholeGame, taken: readonly Step[]): Step[] {
  const steps = [...taken.filter((step) => !isOver(step)), ...quietLine(game)];
  return [...new Map(steps.map((step) => [step.path, step])).values()];
}

function lessonLines(timeline: readonly Judged[]): Line[] {
  const turn = turningPointOf(timeline);
  if (!turn) {
    const mayRaise = timeline.some(({ advice }) => advice.best.includes('raise'));
    return [line(mayRaise ? 'timeline.lesson.no-need' : 'timeline.lesson.never')];
  }
  const lesson = isAnswer(turn.step) ? 'go' : 'raise';
  const later = timeline.slice(timeline.indexOf(turn) + 1);
  const looksBetterLater =
    lesson === 'go' ? later.some(({ advice }) => spoils(advice, 'stay')) : isOutshone(timeline, turn);
  const early = timeline.slice(0, timeline.indexOf(turn)).find(({ own }) => own?.call === 'raise');
  const isFine = early?.own?.mark === 'right';
  // After a raise the game never came to the turning point, so the reader missed nothing there.
  if (early && lesson === 'go')
    return [line(`timeline.lesson.${isFine ? 'own' : 'wrong'}-raise`, { trick: trickOf(early.step) })];
  return [
    line(`timeline.lesson.${lesson}`, { trick: trickOf(turn.step) }),
    ...(early && isFine ? [line('timeline.early-is-fine', { trick: trickOf(early.step) })] : []),
    ...(looksBetterLater ? [line(`timeline.hindsight.${lesson}`)] : []),
  ];
}

/** Null until the coach has weighed the step. */
function judged(step: Step, taken: readonly Step[], evaluation?: Evaluation): Judged | null {
  if (!evaluation?.advice) return null;
  const { advice } = evaluation;
  const call = callsAt(step).find((each) => taken.some(({ path }) => path === pathAfter(step.path, each)));
  const own: Judged['own'] = call && {
    call,
    mark: advice.best.includes(call) ? 'right' : spoils(advice, call) ? 'wrong' : 'slip',
  };
  return { step, advice, evaluation, own };
}

/** The first error; or the reader's raise or giving up; or the clear call that was made with the best cards. */
function focusAmong(own: readonly Judged[]): Judged {
  const lure = ({ advice }: Judged): number => (advice.best.length === 1 ? advice.win : -1);
  return (
    own.find((moment) => moment.own?.mark === 'wrong') ??
    own.find((moment) => moment.own?.call !== callsAt(moment.step)[0]) ??
    own.toSorted((a, b) => lure(b) - lure(a))[0]
  );
}

/** Judges a game by the reader's calls, never by how it ended. Null until it is over and every moment is weighed. */
export function debriefOf(game: WholeGame, taken: readonly Step[], evaluations: Evaluations): Debrief | null {
  if (!taken.some(isOver)) return null;
  const moments = stepsToWeigh(game, taken).map((step) => judged(step, taken, evaluations[step.path]));
  if (!moments.every((moment) => moment !== null)) return null;
  const timeline = moments.filter(({ step }) => !hasRaised(step));
  const own = moments.filter((moment) => moment.own);
  const [errors, slips] = ['wrong', 'slip'].map((mark) => own.filter((moment) => moment.own?.mark === mark).length);
  const turn = turningPointOf(timeline);
  return {
    timeline,
    afterRaise: moments.filter(({ step }) => hasRaised(step)),
    best: turn && !isAnswer(turn.step) ? turn : undefined,
    errors,
    focus: focusAmong(own),
    summary: [...lessonLines(timeline), ...(errors === 0 && slips > 0 ? [line('timeline.slips', { slips })] : [])],
  };
}
