import { assign, fromPromise, not, setup } from 'xstate';
import type { Advice } from '@/lib/coach/types';
import { isCard, mayShowMaschine, resultOf, roundViewOf, type Random, type Refusal, type Step } from '@/lib/engine';
import { assumedStyle } from '@/lib/play/practice/hidden-style';
import { PACES, type TableOptions } from '@/lib/play/practice/options';
import { choiceOf, costlyOption, whyNotStep } from '@/lib/play/practice/player';
import {
  currentGameOf,
  partieAfter,
  withNextGame,
  withStep,
  type GameInPartie,
  type PartieRecord,
  type TableBots,
} from '@/lib/play/practice/record';
import { botTurnIn, type BotTurn } from '@/lib/play/practice/turns';
import type { AskCoach } from '@/lib/scenarios';

export interface PracticeInput {
  record: PartieRecord;
  options: TableOptions;
  askBot: (turn: BotTurn, bot: TableBots, seed: string) => Promise<Step | null>;
  askCoach: AskCoach;
  random: Random;
}

interface Context extends PracticeInput {
  /** Behind a dialog the game stands still. */
  isCovered: boolean;
  game: GameInPartie;
  turn: BotTurn | null;
  /** Chosen, but not yet on the table. */
  step: Step | null;
  advice: Advice | null;
  /** Why the player's last try was not allowed. */
  refusal: Refusal | null;
}

export type PracticeEvent =
  | { type: 'STEP'; step: Step }
  | { type: 'LOAD'; record: PartieRecord }
  | { type: 'OPTIONS'; options: TableOptions }
  | { type: 'COVER'; isCovered: boolean }
  | { type: 'GO_ON' | 'CONFIRM' | 'TAKE_BACK' | 'RETRY' | 'NEXT_GAME' };

function at(record: PartieRecord): Omit<Context, Exclude<keyof PracticeInput, 'record'> | 'isCovered'> {
  const game = currentGameOf(record);
  return { record, game, turn: botTurnIn(game.round, game.seat), step: null, advice: null, refusal: null };
}

const lastStep = ({ record }: Context): string => record.games[record.games.length - 1].steps.at(-1) ?? '';

/** On `tap` the player gets all the time they want to raise before a card falls, and at any pace to show a Maschine. */
export function waitsForTap({ options, turn, game }: Pick<Context, 'options' | 'turn' | 'game'>): boolean {
  if (turn?.about !== 'card' && turn?.about !== 'offer') return false;
  return mayShowMaschine(game.round, game.seat) || (options.pace === 'tap' && turn.about === 'card');
}

const tryStep = [
  { guard: 'isRefused', actions: 'explainRefusal' },
  { actions: 'choose', target: '#practice.chosen' },
] as const;

/** Whose moment it is at the practice table. What is allowed, the engine says. */
export const practiceMachine = setup({
  types: {} as { context: Context; input: PracticeInput; events: PracticeEvent },
  actors: {
    think: fromPromise<Step | null, Context>(async ({ input: { askBot, turn, record } }) => {
      const { startedAt, bot, games } = record;
      return turn && askBot(turn, bot, `${startedAt} ${games.length} ${games[games.length - 1].steps.length}`);
    }),
    consult: fromPromise<Advice, Context>(({ input: { askCoach, game, record, step }, signal }) => {
      const about = (step && choiceOf(step)?.about) ?? 'card';
      return askCoach(
        { position: roundViewOf(game.round, game.seat), options: { about, opponent: assumedStyle(record) } },
        signal,
      );
    }),
  },
  delays: {
    pace: ({ context: { turn, options } }) => (turn?.about === 'signs' ? 0 : PACES[options.pace]),
    gathering: ({ context }) => PACES[context.options.pace] * 1.4,
  },
  guards: {
    isRefused: ({ context, event }) => event.type === 'STEP' && whyNotStep(context.game, event.step) !== null,
    wantsWarning: ({ context: { options, step } }) => {
      const about = step && choiceOf(step)?.about;
      return (about === 'card' && options.wheels.warnCards) || (about === 'stake' && options.wheels.warnBids);
    },
    endedTrick: ({ context }) => isCard(lastStep(context)) && context.game.round.game?.table.trick.cards.length === 0,
    isCovered: ({ context }) => context.isCovered,
    goesByItself: ({ context }) => !waitsForTap(context),
  },
  actions: {
    explainRefusal: assign(({ context, event }) => ({
      refusal: event.type === 'STEP' ? whyNotStep(context.game, event.step) : null,
    })),
    choose: assign(({ event }) => ({ step: event.type === 'STEP' ? event.step : null, refusal: null })),
    // Provided by the page.
    save: (_, params: { record: PartieRecord }) => void params,
  },
}).createMachine({
  id: 'practice',
  context: ({ input }) => ({ ...input, ...at(input.record), isCovered: false }),
  initial: 'routing',
  on: {
    LOAD: {
      guard: ({ context, event }) => event.record !== context.record,
      actions: assign(({ event }) => at(event.record)),
      target: '.routing',
    },
    OPTIONS: { actions: assign(({ event }) => ({ options: event.options })) },
    COVER: { actions: assign(({ event }) => ({ isCovered: event.isCovered })) },
  },
  states: {
    routing: {
      always: [
        { guard: 'isCovered', target: 'waiting' },
        { guard: ({ context }) => resultOf(context.game.round) !== null, target: 'ended' },
        { guard: ({ context }) => context.turn?.about === 'word', target: 'listening' },
        { guard: ({ context }) => context.turn !== null, target: 'bots' },
        { target: 'player' },
      ],
    },
    // A bot thinks while the clock runs, and the player may raise until both are done.
    bots: {
      type: 'parallel',
      always: { guard: 'isCovered', actions: assign({ step: null }), target: 'waiting' },
      on: { STEP: tryStep },
      onDone: 'applying',
      states: {
        mind: {
          initial: 'thinking',
          states: {
            thinking: {
              invoke: {
                src: 'think',
                input: ({ context }) => context,
                onDone: { actions: assign({ step: ({ event }) => event.output }), target: 'decided' },
                onError: '#practice.failed',
              },
            },
            decided: { type: 'final' },
          },
        },
        clock: {
          initial: 'running',
          states: {
            running: {
              after: { pace: [{ guard: 'goesByItself', target: 'up' }, { target: 'paused' }] },
              on: { GO_ON: 'up' },
            },
            paused: { always: { guard: 'goesByItself', target: 'up' }, on: { GO_ON: 'up' } },
            up: { type: 'final' },
          },
        },
      },
    },
    // The bots may raise before the player's card. A card that is tapped meanwhile waits for their word.
    listening: {
      always: { guard: 'isCovered', actions: assign({ step: null }), target: 'waiting' },
      on: { STEP: [tryStep[0], { guard: ({ context }) => context.step === null, actions: 'choose' }] },
      invoke: {
        src: 'think',
        input: ({ context }) => context,
        onDone: [
          {
            guard: ({ event }) => event.output !== null,
            actions: assign({ step: ({ event }) => event.output }),
            target: 'applying',
          },
          { guard: ({ context }) => context.step !== null, target: 'chosen' },
          { target: 'player' },
        ],
        onError: { actions: assign({ step: null }), target: 'failed' },
      },
    },
    player: { on: { STEP: tryStep } },
    chosen: { always: [{ guard: 'wantsWarning', target: 'checking' }, { target: 'applying' }] },
    waiting: { always: { guard: not('isCovered'), target: 'routing' }, on: { STEP: tryStep } },
    checking: {
      invoke: {
        src: 'consult',
        input: ({ context }) => context,
        onDone: [
          {
            guard: ({ context: { step }, event }) => step !== null && costlyOption(event.output, step) !== undefined,
            actions: assign({ advice: ({ event }) => event.output }),
            target: 'warning',
          },
          { target: 'applying' },
        ],
        // Without the coach there is no warning, but the game goes on.
        onError: 'applying',
      },
    },
    warning: {
      on: { CONFIRM: 'applying', TAKE_BACK: { actions: assign({ step: null, advice: null }), target: 'routing' } },
    },
    applying: {
      entry: [
        assign(({ context: { record, step } }) => at(step ? withStep(record, step) : record)),
        { type: 'save', params: ({ context }) => ({ record: context.record }) },
      ],
      always: [{ guard: 'endedTrick', target: 'gathering' }, { target: 'routing' }],
    },
    gathering: { after: { gathering: 'routing' } },
    failed: { on: { RETRY: 'routing' } },
    ended: {
      on: {
        NEXT_GAME: {
          guard: ({ context }) => partieAfter(context.game).winner === null,
          actions: assign(({ context }) => at(withNextGame(context.record, context.random))),
          target: 'applying',
        },
      },
    },
  },
});
