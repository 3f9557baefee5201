import { expose } from 'comlink';
import { analyse, holdThresholds, odds, sampleGames } from '@/lib/coach';
import { chartOf, drillPosition, type Cell } from '@/lib/coach/chart/chart';
import type { Spot } from '@/lib/coach/chart/spot';
import type { Advice, Odds, OddsOptions } from '@/lib/coach/types';
import { RuleError, type Position, type Refusal, type Rules } from '@/lib/engine';
import { botStep } from '@/lib/play/practice/bot-steps';
import { generatePuzzle, type PuzzleRequest } from '@/lib/learning/puzzles/generate';
import type { Puzzle } from '@/lib/learning/puzzles/puzzle';
import type { PartieRecord } from '@/lib/play/practice/record';
import type { Judged } from '@/lib/play/review/decisions';
import { judgeGame, reviewGame, type GameReview } from '@/lib/play/review/review-game';
import { readStyle, type StyleReading } from '@/lib/play/review/tells';
import type { CoachQuestion } from '@/lib/scenarios';

/** An error loses its class on the way to the page, so a refusal travels as data. */
export type Reply<Value> = { value: Value } | { refusal: Refusal; step?: number } | { cancelled: true };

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
async function drain<Interim, Value>(id: number, start: () => Iterator<Interim, Value>): Promise<Reply<Value>> {
  running.add(id);
  try {
    const steps = start();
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
    drain(id, () => analyse(position, options)),
  odds: (id: number, position: Position, options: OddsOptions): Promise<Reply<Odds>> =>
    drain(id, () => ({ next: () => ({ done: true, value: odds(position, options) }) })),
  findPuzzle: (id: number, order: PuzzleRequest): Promise<Reply<Puzzle | null>> =>
    drain(id, () => generatePuzzle(order)),
  botStep,
  reviewGame: (id: number, record: PartieRecord, index: number): Promise<Reply<GameReview>> =>
    drain(id, () => reviewGame(record, index)),
  judgeGame: (id: number, record: PartieRecord, index: number): Promise<Reply<Judged[]>> =>
    drain(id, () => judgeGame(record, index)),
  readStyle: (id: number, record: PartieRecord): Promise<Reply<StyleReading>> => drain(id, () => readStyle(record)),
  chart: (id: number, rules: Rules, spot: Spot, options: { quick?: boolean }): Promise<Reply<Cell[]>> =>
    drain(id, () => chartOf(rules, spot, options)),
  drillPosition,
  holdThresholds,
  sampleGames,
  cancel: (id: number): void => void running.delete(id),
};

export type CoachWorker = typeof api;

expose(api);
