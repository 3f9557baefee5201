import { assign, fromPromise, setup } from 'xstate';
import {
  UNTOUCHED,
  fitted,
  isWhole,
  prepare,
  type Answer,
  type AskCoach,
  type Evaluation,
  type Posed,
  type Posing,
  type Prepared,
  type ScenarioState,
  type Verdict,
} from '@/lib/scenarios';

export interface Outcome extends Prepared {
  answer: Answer;
  verdict: Verdict;
  /** From 1. */
  attempt: number;
  hintsUsed: number;
}

export interface ScenarioInput {
  posing: Posing;
  askCoach: AskCoach;
  resume?: ScenarioState;
}

interface Context extends Required<ScenarioInput> {
  posed: Posed;
  evaluation: Evaluation | null;
  answer: Answer;
  verdict: Verdict | null;
  attempt: number;
  hintsUsed: number;
}

export type ScenarioEvent = { type: 'PICK'; option: string } | { type: 'CONFIRM' | 'HINT' | 'RETRY' | 'NEXT' | 'SKIP' };

function toggled(answer: Answer, option: string): Answer {
  return answer.includes(option) ? answer.filter((each) => each !== option) : [...answer, option];
}

const modeOf = ({ posed }: Context): string => posed.brief.input.mode;

const hasWholeAnswer = ({ answer, posed }: Context): boolean => isWhole(answer, posed.brief.input);

const isOption = ({ posed }: Context, event: ScenarioEvent): boolean =>
  event.type === 'PICK' && posed.brief.input.options.includes(event.option);

const CHANGE = {
  type: 'change',
  params: ({ context: { hintsUsed, attempt, answer, verdict } }: { context: Context }): ScenarioState => ({
    hintsUsed,
    attempt,
    answer,
    isJudged: verdict !== null,
  }),
} as const;

const ONWARD = { type: 'leave', params: { skipped: false } } as const;

/** One statechart for every kind of scenario. It decides which input counts; the kind's judge decides what is right. */
export const scenarioMachine = setup({
  types: {} as {
    context: Context;
    input: ScenarioInput;
    events: ScenarioEvent;
    /** `resumed`: the verdict is an earlier one, shown again. */
    tags: 'takesAnswer' | 'waiting' | 'settled' | 'resumed';
  },
  actors: {
    prepare: fromPromise<Prepared, ScenarioInput>(({ input, signal }) => prepare(input.posing, input.askCoach, signal)),
  },
  delays: { actingOut: 500 },
  guards: {
    isOption: ({ context, event }) => isOption(context, event),
    isEarlyAnswer: ({ context, event }) => isOption(context, event) && modeOf(context) === 'one',
    isComplete: ({ context }) => modeOf(context) !== 'set' && hasWholeAnswer(context),
    mayConfirm: ({ context }) => modeOf(context) === 'set' && hasWholeAnswer(context),
    hasHint: ({ context }) => context.hintsUsed < (context.evaluation?.hints.length ?? 0),
    wasJudged: ({ context }) => context.resume.isJudged,
  },
  actions: {
    pick: assign(({ context, event }) =>
      event.type === 'PICK' ? { answer: toggled(context.answer, event.option) } : {},
    ),
    judge: assign(({ context }) => ({ verdict: context.evaluation?.judge(context.answer) ?? null })),
    clear: assign({ answer: [], verdict: null }),
    // Provided by the page.
    report: (_, params: Outcome | null) => void params,
    change: (_, params: ScenarioState) => void params,
    leave: (_, params: { skipped: boolean }) => void params,
  },
}).createMachine({
  id: 'scenario',
  context: ({ input: { resume = UNTOUCHED, ...input } }) => ({
    ...input,
    resume,
    posed: input.posing.candidates[0],
    evaluation: null,
    answer: [],
    verdict: null,
    attempt: resume.attempt,
    hintsUsed: resume.hintsUsed,
  }),
  initial: 'presenting',
  on: { SKIP: { guard: ({ context }) => !context.verdict, actions: { type: 'leave', params: { skipped: true } } } },
  states: {
    presenting: {
      invoke: {
        src: 'prepare',
        input: ({ context }) => context,
        onDone: {
          target: 'prepared',
          actions: assign(({ context, event: { output } }) => {
            const resume = fitted(context.resume, output.posed.brief.input);
            // An early answer was meant for the table that was on show.
            const isEarly = context.answer.length > 0 && output.posed === context.posed;
            return { ...output, resume, answer: isEarly ? context.answer : resume.answer };
          }),
        },
        onError: 'failed',
      },
      initial: 'open',
      states: {
        open: {
          tags: 'takesAnswer',
          always: { guard: 'wasJudged', target: 'answered' },
          on: { PICK: { guard: 'isEarlyAnswer', actions: 'pick', target: 'answered' } },
        },
        answered: { tags: 'waiting' },
      },
    },
    failed: { entry: 'clear', on: { RETRY: 'presenting' } },
    prepared: { always: [{ guard: 'wasJudged', actions: 'judge', target: 'feedback.resumed' }, 'answering'] },
    answering: {
      tags: 'takesAnswer',
      always: { guard: 'isComplete', target: 'judging' },
      on: {
        PICK: { guard: 'isOption', actions: ['pick', CHANGE] },
        HINT: { guard: 'hasHint', actions: [assign({ hintsUsed: ({ context }) => context.hintsUsed + 1 }), CHANGE] },
        CONFIRM: { guard: 'mayConfirm', target: 'judging' },
      },
    },
    judging: {
      entry: [
        'judge',
        // Reported before any animation, so closing the page loses nothing.
        {
          type: 'report',
          params: ({ context: { posed, evaluation, answer, verdict, attempt, hintsUsed } }) =>
            evaluation && verdict && { posed, evaluation, answer, verdict, attempt, hintsUsed },
        },
        CHANGE,
      ],
      always: 'feedback',
    },
    feedback: {
      initial: 'acting',
      states: {
        acting: { after: { actingOut: 'settled' } },
        settled: { tags: 'settled', on: { RETRY: '#scenario.resetting', NEXT: { target: 'acting', actions: ONWARD } } },
        resumed: { tags: ['settled', 'resumed'], on: { RETRY: '#scenario.resetting', NEXT: { actions: ONWARD } } },
      },
    },
    resetting: {
      entry: ['clear', assign({ attempt: ({ context }) => context.attempt + 1 }), CHANGE],
      always: 'answering',
    },
  },
});
