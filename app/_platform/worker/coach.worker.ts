import { expose } from 'comlink';
import {
  analyse,
  holdThresholds,
  loadTablesFor,
  odds,
  sampleGames,
  type HoldQuestion,
  type SampleOptions,
} from '@/lib/coach';
import type { Cell } from '@/lib/coach/chart/chart';
import type { Spot } from '@/lib/coach/chart/spot';
import type { Advice, Odds, OddsOptions } from '@/lib/coach/types';
import { RuleError, type Position, type Refusal, type Rules } from '@/lib/engine';
import type { PuzzleRequest } from '@/lib/learning/puzzles/generate';
import type { Puzzle } from '@/lib/learning/puzzles/puzzle';
import type { PartieRecord, TableBots } from '@/lib/play/practice/record';
import type { BotTurn } from '@/lib/play/practice/turns';
import type { Judged } from '@/lib/play/review/decisions';
import type { GameReview } from '@/lib/play/review/review-game';
import type { StyleReading } from '@/lib/play/review/tells';
import type { CoachQuestion } from '@/lib/scenarios';

/** An error loses its class on the way to the page, so a refusal travels as data. */
export type Reply<Value> = { value: Value } | { refusal: Refusal; step?: number } | { cancelled: true };

// Each of these serves one kind of page, so the others do not load it.
const onDemand = {
  puzzles: () => import('@/lib/learning/puzzles/generate'),
  bots: () => import('@/lib/play/practice/bot-steps'),
  review: () => import('@/lib/play/review/review-game'),
  tells: () => import('@/lib/play/review/tells'),
  chart: () => import('@/lib/coach/chart/chart'),
};

const running = new Set<number>();

/** Lets messages in, without the minimum delay of a timer. */
function pause(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Steps through a job in its batches, and stops between two of them once it is cancelled. */
async function drain<Interim, Value>(
  id: number,
  rules: Rules,
  start: () => Iterator<Interim, Value> | Promise<Iterator<Interim, Value>>,
): Promise<Reply<Value>> {
  running.add(id);
  try {
    await loadTablesFor(rules);
    const steps = await start();
    while (running.has(id)) {
      const step = steps.next();
      if (step.done) return { value: step.value };
      postMessage({ progressOf: id, interim: step.value });
      await pause();
    }
    return { cancelled: true };
  } catch (error) {
    if (error instanceof RuleError) return { refusal: error.refusal, step: error.step };
    throw error;
  } finally {
    running.delete(id);
  }
}

const api = {
  advise: (id: number, { position, options }: CoachQuestion): Promise<Reply<Advice>> =>
    drain(id, position.rules, () => analyse(position, options)),
  odds: (id: number, position: Position, options: OddsOptions): Promise<Reply<Odds>> =>
    drain(id, position.rules, () => ({ next: () => ({ done: true, value: odds(position, options) }) })),
  findPuzzle: (id: number, order: PuzzleRequest): Promise<Reply<Puzzle | null>> =>
    drain(id, order.rules, async () => (await onDemand.puzzles()).generatePuzzle(order)),
  botStep: (turn: BotTurn, bot: TableBots, seed: string) =>
    loadTablesFor(('view' in turn ? turn : turn.speakers[0]).view.rules).then(async () =>
      (await onDemand.bots()).botStep(turn, bot, seed),
    ),
  reviewGame: (id: number, record: PartieRecord, index: number): Promise<Reply<GameReview>> =>
    drain(id, record.rules, async () => (await onDemand.review()).reviewGame(record, index)),
  judgeGame: (id: number, record: PartieRecord, index: number): Promise<Reply<Judged[]>> =>
    drain(id, record.rules, async () => (await onDemand.review()).judgeGame(record, index)),
  readStyle: (id: number, record: PartieRecord): Promise<Reply<StyleReading>> =>
    drain(id, record.rules, async () => (await onDemand.tells()).readStyle(record)),
  chart: (id: number, rules: Rules, spot: Spot, options: { quick?: boolean }): Promise<Reply<Cell[]>> =>
    drain(id, rules, async () => (await onDemand.chart()).chartOf(rules, spot, options)),
  drillPosition: async (rules: Rules, spot: Spot, seed: number) =>
    (await onDemand.chart()).drillPosition(rules, spot, seed),
  holdThresholds: (rules: Rules, question: HoldQuestion) =>
    loadTablesFor(rules).then(() => holdThresholds(rules, question)),
  sampleGames: (position: Position, options: SampleOptions) =>
    loadTablesFor(position.rules).then(() => sampleGames(position, options)),
  cancel: (id: number): void => void running.delete(id),
};

export type CoachWorker = typeof api;

expose(api);
