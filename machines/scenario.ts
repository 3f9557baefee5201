import { assign, fromPromise, setup } from 'xstate';
import {
  prepare,
  type Answer,
  type AskCoach,
  type Evaluation,
  type Posed,
  type Posing,
  type Prepared,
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
}

interface Context extends ScenarioInput {
  posed: Posed;
  evaluation: Evaluation | null;
  answer: Answer;
  lastTap: string | null;
  verdict: Verdict | null;
  attempt: number;
  hintsUsed: number;
}

export type ScenarioEvent = { type: 'PICK'; option: string } | { type: 'CONFIRM' | 'HINT' | 'RETRY' | 'NEXT' | 'SKIP' };

const tapOf = (event: ScenarioEvent): string => (event.type === 'PICK' ? event.option : event.type);

function toggled(answer: Answer, option: string): Answer {
  return answer.includes(option) ? answer.filter((each) => each !== option) : [...answer, option];
}

function isComplete({ posed, answer }: Context): boolean {
  const { mode, options } = posed.brief.input;
  return mode !== 'set' && answer.length === (mode === 'one' ? 1 : options.length);
}

const isOption = ({ posed }: Context, event: ScenarioEvent): boolean =>
  event.type === 'PICK' && posed.brief.input.options.includes(event.option);

/** One statechart for every kind of scenario. It decides which input counts; the kind's judge decides what is right. */
export const scenarioMachine = setup({
  types: {} as {
    context: Context;
    input: ScenarioInput;
    events: ScenarioEvent;
    tags: 'takesAnswer' | 'waiting' | 'settled';
  },
  actors: {
    prepare: fromPromise<Prepared, ScenarioInput>(({ input, signal }) => prepare(input.posing, input.askCoach, signal)),
  },
  delays: { doubleTap: 250, actingOut: 500 },
  guards: {
    isFreshPick: ({ context, event }) => isOption(context, event) && tapOf(event) !== context.lastTap,
    isEarlyAnswer: ({ context, event }) => isOption(context, event) && context.posed.brief.input.mode === 'one',
    isComplete: ({ context }) => isComplete(context),
    mayConfirm: ({ context }) => context.posed.brief.input.mode === 'set' && context.answer.length > 0,
    hasHint: ({ context }) => context.lastTap !== 'HINT' && context.hintsUsed < (context.evaluation?.hints.length ?? 0),
  },
  actions: {
    pick: assign(({ context, event }) => ({ answer: toggled(context.answer, tapOf(event)) })),
    judge: assign(({ context }) => ({ verdict: context.evaluation?.judge(context.answer) ?? null })),
    clear: assign({ answer: [], verdict: null }),
    // Provided by the page.
    report: (_, params: Outcome | null) => void params,
    leave: (_, params: { skipped: boolean }) => void params,
  },
}).createMachine({
  id: 'scenario',
  context: ({ input }) => ({
    ...input,
    posed: input.posing.candidates[0],
    evaluation: null,
    answer: [],
    lastTap: null,
    verdict: null,
    attempt: 1,
    hintsUsed: 0,
  }),
  initial: 'presenting',
  on: { SKIP: { guard: ({ context }) => !context.verdict, actions: { type: 'leave', params: { skipped: true } } } },
  states: {
    presenting: {
      invoke: {
        src: 'prepare',
        input: ({ context }) => context,
        onDone: {
          target: 'answering',
          // An early answer was meant for the table that was on show.
          actions: assign(({ context, event }) => ({
            ...event.output,
            answer: event.output.posed === context.posed ? context.answer : [],
          })),
        },
        onError: 'failed',
      },
      initial: 'open',
      states: {
        open: { tags: 'takesAnswer', on: { PICK: { guard: 'isEarlyAnswer', actions: 'pick', target: 'answered' } } },
        answered: { tags: 'waiting' },
      },
    },
    failed: { entry: 'clear', on: { RETRY: 'presenting' } },
    answering: {
      tags: 'takesAnswer',
      always: { guard: 'isComplete', target: 'judging' },
      on: {
        PICK: { guard: 'isFreshPick', actions: 'pick', target: '.tapped' },
        HINT: {
          guard: 'hasHint',
          actions: assign({ hintsUsed: ({ context }) => context.hintsUsed + 1 }),
          target: '.tapped',
        },
        CONFIRM: { guard: 'mayConfirm', target: 'judging' },
      },
      initial: 'ready',
      states: {
        ready: { entry: assign({ lastTap: null }) },
        tapped: { entry: assign({ lastTap: ({ event }) => tapOf(event) }), after: { doubleTap: 'ready' } },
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
      ],
      always: 'feedback',
    },
    feedback: {
      initial: 'acting',
      states: {
        acting: { after: { actingOut: 'settled' } },
        settled: {
          tags: 'settled',
          on: {
            RETRY: '#scenario.resetting',
            NEXT: { target: 'acting', actions: { type: 'leave', params: { skipped: false } } },
          },
        },
      },
    },
    // The answer buttons come back where the retry button was.
    resetting: {
      entry: ['clear', assign({ attempt: ({ context }) => context.attempt + 1 })],
      after: { doubleTap: 'answering' },
    },
  },
});
