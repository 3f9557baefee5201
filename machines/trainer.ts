import { assign, fromPromise, setup } from 'xstate';
import {
  isOfToday,
  timeLeft,
  type Delivery,
  type Ends,
  type Opening,
  type Serve,
  type Served,
  type Sitting,
} from '@/lib/learning/training/sitting';

export interface TrainerInput {
  serve: Serve;
  ends: Ends;
  now: () => number;
}

interface Context extends TrainerInput, Omit<Sitting, 'stage'> {
  /** Counts the puzzles shown, so that the same one opened twice starts afresh. */
  turn: number;
  /** The puzzle was on show when the sitting was interrupted. */
  isResumed: boolean;
  progress: number;
}

type TrainerEvent =
  Opening | { type: 'NEXT' } | { type: 'PROGRESS'; share: number } | { type: 'VERDICT'; right: boolean };

type Stage = Sitting['stage'];

const keeping = (stage: Stage) =>
  ({
    type: 'keep',
    params: ({ context: { served, run, startedAt } }: { context: Context }): Sitting => ({
      stage,
      served,
      run,
      startedAt,
    }),
  }) as const;

const resuming = (stage: Stage) =>
  ({
    guard: { type: 'stoppedAt', params: stage },
    actions: 'restore',
    target: stage === 'over' ? '#trainer.over' : `#trainer.running.${stage}`,
  }) as const;

/** Which puzzle is on show. Solving it is the scenario machine's job. */
export const trainerMachine = setup({
  types: {} as { context: Context; input: TrainerInput; events: TrainerEvent },
  actors: { serve: fromPromise<Delivery, () => Promise<Delivery>>(({ input }) => input()) },
  delays: { sprint: ({ context }) => timeLeft(context, context.now()), sprintPause: 450 },
  guards: {
    endsBy: ({ context }, ends: Ends) => context.ends === ends,
    isDayDone: ({ context }) => context.ends === 'after-one' && isOfToday(context, context.now()),
    // A sleeping phone stops the timer, but not the clock.
    isTimeUp: ({ context }) => context.ends === 'on-time' && timeLeft(context, context.now()) === 0,
    stoppedAt: ({ event }, stage: Stage) => event.type === 'RESUME' && event.sitting.stage === stage,
  },
  actions: {
    begin: assign(({ context }) => ({ run: 0, startedAt: context.now() })),
    show: assign(({ context }, served: Served) => ({ served, turn: context.turn + 1, isResumed: false })),
    restore: assign(({ event }) => {
      if (event.type !== 'RESUME') return {};
      const { served, run, startedAt } = event.sitting;
      return { served, run, startedAt, turn: 1, isResumed: true };
    }),
    // Provided by the page.
    score: (_, params: { run: number }) => void params,
    keep: (_, params: Sitting) => void params,
  },
}).createMachine({
  id: 'trainer',
  context: ({ input }) => ({ ...input, served: null, run: 0, startedAt: 0, turn: 0, isResumed: false, progress: 0 }),
  initial: 'idle',
  on: {
    OPEN: { target: '.running.solving', actions: ['begin', { type: 'show', params: ({ event }) => event.served }] },
  },
  states: {
    idle: {
      on: {
        START: { target: 'running', actions: 'begin' },
        RESUME: [resuming('fetching'), resuming('solving'), resuming('solved'), resuming('missed'), resuming('over')],
      },
    },
    running: {
      after: { sprint: { guard: { type: 'endsBy', params: 'on-time' }, target: 'over' } },
      always: { guard: 'isTimeUp', target: 'over' },
      initial: 'fetching',
      states: {
        fetching: {
          entry: [assign({ progress: 0 }), keeping('fetching')],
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
          entry: keeping('solving'),
          on: {
            NEXT: 'leaving',
            VERDICT: [
              { guard: 'isTimeUp', target: '#trainer.over' },
              {
                guard: ({ event }) => event.right,
                target: 'solved',
                actions: [
                  assign({ run: ({ context }) => context.run + 1 }),
                  { type: 'score', params: ({ context }) => ({ run: context.run }) },
                ],
              },
              { target: 'missed' },
            ],
          },
        },
        solved: {
          entry: keeping('solved'),
          after: { sprintPause: { guard: { type: 'endsBy', params: 'on-time' }, target: 'leaving' } },
          on: { NEXT: 'leaving' },
        },
        missed: {
          entry: keeping('missed'),
          on: {
            NEXT: [{ guard: { type: 'endsBy', params: 'on-miss' }, target: '#trainer.over' }, { target: 'leaving' }],
          },
        },
        leaving: {
          always: [
            { guard: 'isDayDone', target: '#trainer.over' },
            // Midnight has passed, so there is a new puzzle of the day.
            { guard: { type: 'endsBy', params: 'after-one' }, target: 'fetching', actions: 'begin' },
            { target: 'fetching' },
          ],
        },
      },
    },
    over: { entry: keeping('over'), on: { START: { target: 'running', actions: 'begin' } } },
  },
});
