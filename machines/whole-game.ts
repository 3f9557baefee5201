import { assign, setup } from 'xstate';
import { isCallMove } from '@/lib/engine';
import { framesBetween, type Frame } from '@/lib/learning/puzzles/whole-game/frames';
import { callsAt, firstStep, isOver, walk, type Step, type WholeGame } from '@/lib/learning/puzzles/whole-game/steps';
import type { ScenarioState } from '@/lib/scenarios';

interface Input {
  game: WholeGame;
  /** Its answer is the reader's calls so far. */
  resume: ScenarioState;
}

interface Context extends ScenarioState {
  game: WholeGame;
  /** From the first decision to where the game waits or has ended. */
  steps: Step[];
  /** The pictures that are still to be shown on the way to the last step. */
  frames: Frame[];
}

interface Judgement {
  right: boolean;
  /** The right call at the deciding moment. */
  idea: string;
}

export type GameOutcome = Judgement & Pick<ScenarioState, 'attempt' | 'hintsUsed'>;

export type WholeGameEvent =
  { type: 'PICK'; option: string } | ({ type: 'JUDGED' } & Judgement) | { type: 'FORWARD' | 'HINT' | 'RETRY' };

const PAUSES = { card: 650, call: 1200, trick: 900, result: 1500 };
const HINTS = 2;

const latest = ({ steps }: Pick<Context, 'steps'>): Step => steps[steps.length - 1];

const CHANGE = {
  type: 'change',
  params: ({ context: { hintsUsed, attempt, answer, isJudged } }: { context: Context }): ScenarioState => ({
    hintsUsed,
    attempt,
    answer,
    isJudged,
  }),
} as const;

/** Which input counts while a whole game plays out. A call is kept before its cards are shown. */
export const wholeGameMachine = setup({
  types: {} as { context: Context; input: Input; events: WholeGameEvent },
  delays: {
    frame: ({
      context: {
        frames: [{ move, taken }],
      },
    }) => PAUSES[taken ? 'trick' : isCallMove(move) ? 'call' : 'card'],
    result: PAUSES.result,
  },
  guards: {
    isCall: ({ context, event }) =>
      event.type === 'PICK' && callsAt(latest(context)).some((call) => call === event.option),
    isOver: ({ context }) => isOver(latest(context)),
  },
  actions: {
    call: assign(({ context, event }) => {
      if (event.type !== 'PICK') return {};
      const answer = [...context.answer, event.option];
      const steps = walk(context.game, (_, index) => answer[index]);
      return { answer, steps, frames: framesBetween(latest(context), latest({ steps })) };
    }),
    // Provided by the page.
    change: (_, params: ScenarioState) => void params,
    report: (_, params: GameOutcome) => void params,
  },
}).createMachine({
  id: 'wholeGame',
  context: ({ input: { game, resume } }) => {
    const steps = walk(game, (_, index) => resume.answer[index]);
    const answer = resume.answer.slice(0, steps.length - 1);
    return { ...resume, game, steps, answer, isJudged: resume.isJudged && isOver(latest({ steps })), frames: [] };
  },
  initial: 'opening',
  on: {
    // The coach may be done before the last cards are shown.
    JUDGED: {
      guard: ({ context }) => isOver(latest(context)) && !context.isJudged,
      actions: [
        assign({ isJudged: true }),
        {
          type: 'report',
          params: ({ context: { attempt, hintsUsed }, event: { right, idea } }) => ({
            right,
            idea,
            attempt,
            hintsUsed,
          }),
        },
        CHANGE,
      ],
    },
  },
  states: {
    opening: { always: [{ guard: 'isOver', target: 'debrief' }, 'deciding'] },
    deciding: {
      on: {
        PICK: { guard: 'isCall', actions: ['call', CHANGE], target: 'playing' },
        HINT: {
          guard: ({ context }) => context.hintsUsed < HINTS,
          actions: [assign({ hintsUsed: ({ context }) => context.hintsUsed + 1 }), CHANGE],
        },
      },
    },
    playing: {
      after: {
        frame: [
          {
            guard: ({ context }) => context.frames.length > 1,
            actions: assign({ frames: ({ context }) => context.frames.slice(1) }),
            target: 'playing',
            reenter: true,
          },
          { target: 'arriving' },
        ],
      },
      on: { FORWARD: 'arriving' },
    },
    arriving: { entry: assign({ frames: [] }), always: [{ guard: 'isOver', target: 'ending' }, 'deciding'] },
    ending: { after: { result: 'debrief' }, on: { FORWARD: 'debrief' } },
    debrief: {
      on: {
        RETRY: {
          guard: ({ context }) => context.isJudged,
          actions: [
            assign(({ context: { game, attempt } }) => ({
              steps: [firstStep(game)],
              answer: [],
              isJudged: false,
              attempt: attempt + 1,
            })),
            CHANGE,
          ],
          target: 'deciding',
        },
      },
    },
  },
});
