import { wrap, type Remote } from 'comlink';
import { coaching } from '@/app/_platform/browser/surroundings';
import type { HoldQuestion } from '@/lib/coach';
import type { Cell } from '@/lib/coach/chart/chart';
import type { Spot } from '@/lib/coach/chart/spot';
import type { Advice, Odds, Opponent, SampleGame } from '@/lib/coach/types';
import { RuleError, type Position, type Rules } from '@/lib/engine';
import type { CoachQuestion } from '@/lib/scenarios';
import type { FindPuzzle } from '@/lib/learning/training/supply';
import type { PracticeInput } from '@/machines/practice';
import type { CoachWorker, Reply } from './coach.worker';

interface Connection {
  worker: Worker;
  remote: Remote<CoachWorker>;
  /** Told when the worker dies, since its calls would otherwise never end. */
  waiting: Set<(error: Error) => void>;
}

let connection: Connection | null = null;
let lastId = 0;

function connect(): Connection {
  const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
  const waiting: Connection['waiting'] = new Set();
  worker.addEventListener('error', () => {
    // The next question starts a fresh worker.
    connection = null;
    worker.terminate();
    waiting.forEach((fail) => fail(new Error('The coach stopped')));
  });
  return { worker, remote: wrap<CoachWorker>(worker), waiting };
}

async function call<Value>(start: (connection: Connection) => Promise<Value>): Promise<Value> {
  const current = (connection ??= connect());
  return new Promise((resolve, reject) => {
    current.waiting.add(reject);
    start(current)
      .then(resolve, reject)
      .finally(() => current.waiting.delete(reject));
  });
}

/** Runs one of the worker's jobs; the signal cancels it there too. */
export function runJob<Value, Interim>(
  start: (remote: Remote<CoachWorker>, id: number) => Promise<Reply<Value>>,
  signal: AbortSignal,
  onProgress?: (interim: Interim) => void,
): Promise<Value> {
  return call(async ({ worker, remote }) => {
    signal.throwIfAborted();
    const id = ++lastId;
    const cancel = (): void => void remote.cancel(id);
    const progress = ({ data }: MessageEvent<{ progressOf?: number; interim: Interim }>): void => {
      if (data.progressOf === id && !signal.aborted) onProgress?.(data.interim);
    };
    signal.addEventListener('abort', cancel);
    worker.addEventListener('message', progress);
    const reply = await start(remote, id).finally(() => {
      signal.removeEventListener('abort', cancel);
      worker.removeEventListener('message', progress);
    });
    if ('refusal' in reply) throw new RuleError(reply.refusal, reply.step);
    if ('cancelled' in reply) throw signal.reason;
    return reply.value;
  });
}

export const askCoach = (
  { position, options }: CoachQuestion,
  signal: AbortSignal,
  onProgress?: (advice: Advice) => void,
): Promise<Advice> =>
  runJob((remote, id) => remote.advise(id, { position, options: { ...options, ...coaching } }), signal, onProgress);

export const playSamples = (position: Position, opponent: Opponent, count: number): Promise<SampleGame[]> =>
  call(({ remote }) => remote.sampleGames(position, { opponent, count }));

export const askOdds = (position: Position, opponent: Opponent, signal: AbortSignal): Promise<Odds> =>
  runJob((remote, id) => remote.odds(id, position, { opponent }), signal);

export const askHoldThresholds = (rules: Rules, question: HoldQuestion): Promise<(number | null)[][]> =>
  call(({ remote }) => remote.holdThresholds(rules, question));

export const askChart = (
  rules: Rules,
  spot: Spot,
  signal: AbortSignal,
  onProgress: (cells: Cell[]) => void,
): Promise<Cell[]> => runJob((remote, id) => remote.chart(id, rules, spot, coaching), signal, onProgress);

export const askDrillPosition = (rules: Rules, spot: Spot, seed: number): Promise<Position | null> =>
  call(({ remote }) => remote.drillPosition(rules, spot, seed));

export const findPuzzle: FindPuzzle = (order, signal, onProgress) =>
  runJob((remote, id) => remote.findPuzzle(id, order), signal, onProgress);

export const askBot: PracticeInput['askBot'] = (turn, bot, seed) =>
  call(({ remote }) => remote.botStep(turn, bot, seed));
