import { assign, fromPromise, setup } from 'xstate';
import type { Puzzle } from '@/lib/puzzles/puzzle';

export interface Served {
  puzzle: Puzzle;
  isReview: boolean;
}

/** `nothing-left` ends a drill; `not-found` is a bounded search that gave up. */
export type Delivery = Served | 'nothing-left' | 'not-found';

export interface TrainerInput {
  serve: (run: number, onProgress: (share: number) => void) => Promise<Delivery>;
  /** A streak ends at the first miss, a sprint on the clock, and the puzzle of the day after one. */
  ends: 'never' | 'on-miss' | 'on-time' | 'after-one';
}

interface Context extends TrainerInput {
  served: Served | null;
  /** Counts the puzzles shown, so that the same one opened twice starts afresh. */
  turn: number;
  progress: number;
  run: number;
  misses: number;
}

type TrainerEvent =
  | { type: 'START' | 'NEXT' }
  | { type: 'OPEN'; served: Served }
  | { type: 'PROGRESS'; share: number }
  | { type: 'VERDICT'; right: boolean };

export const SPRINT_MS = 3 * 60 * 1000;

/** Which puzzle is on show. Solving it is the scenario machine's job. */
export const trainerMachine = setup({
  types: {} as { context: Context; input: TrainerInput; events: TrainerEvent },
  actors: { serve: fromPromise<Delivery, () => Promise<Delivery>>(({ input }) => input()) },
  delays: { sprint: SPRINT_MS, sprintPause: 450 },
  guards: {
    isOver: ({ context: { ends, misses } }) => ends === 'after-one' || (ends === 'on-miss' && misses > 0),
    isTimed: ({ context }) => context.ends === 'on-time',
  },
  actions: {
    show: assign(({ context }, served: Served) => ({ served, turn: context.turn + 1 })),
    // Provided by the page.
    score: (_, params: { run: number }) => void params,
  },
}).createMachine({
  id: 'trainer',
  context: ({ input }) => ({ ...input, served: null, turn: 0, progress: 0, run: 0, misses: 0 }),
  initial: 'idle',
  on: { OPEN: { target: '.running.solving', actions: { type: 'show', params: ({ event }) => event.served } } },
  states: {
    idle: { on: { START: 'running' } },
    running: {
      entry: assign({ run: 0, misses: 0 }),
      after: { sprint: { guard: 'isTimed', target: 'over' } },
      initial: 'fetching',
      states: {
        fetching: {
          entry: assign({ progress: 0 }),
          invoke: {
            src: 'serve',
            input:
              ({ context, self }) =>
              () =>
                context.serve(context.run, (share) => self.send({ type: 'PROGRESS', share })),
            onDone: [
              { guard: ({ event }) => event.output === 'nothing-left', target: '#trainer.over' },
              { guard: ({ event }) => event.output === 'not-found', target: 'notFound' },
              { target: 'solving', actions: { type: 'show', params: ({ event }) => event.output as Served } },
            ],
            onError: 'failed',
          },
          on: { PROGRESS: { actions: assign({ progress: ({ event }) => event.share }) } },
        },
        notFound: { on: { NEXT: 'fetching' } },
        failed: { on: { NEXT: 'fetching' } },
        solving: {
          on: {
            NEXT: 'leaving',
            VERDICT: [
              {
                guard: ({ event }) => event.right,
                target: 'solved',
                actions: [
                  assign({ run: ({ context }) => context.run + 1 }),
                  { type: 'score', params: ({ context }) => ({ run: context.run }) },
                ],
              },
              { target: 'missed', actions: assign({ misses: ({ context }) => context.misses + 1 }) },
            ],
          },
        },
        solved: { after: { sprintPause: { guard: 'isTimed', target: 'leaving' } }, on: { NEXT: 'leaving' } },
        missed: { on: { NEXT: 'leaving' } },
        leaving: { always: [{ guard: 'isOver', target: '#trainer.over' }, { target: 'fetching' }] },
      },
    },
    over: { on: { START: 'running' } },
  },
});
