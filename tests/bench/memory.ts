import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import { buildSync } from 'esbuild';
import type { CoachWorker } from '@/app/_platform/worker/coach.worker';
import { seatOnTurn, viewOf } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { dealGame, playGame, simple } from './players';

const VERDICTS = 200;
const WEIGHED_EVERY = 50;
const LONGEST_HISTORY = 10;

/** Gives the thread a browser worker's globals, and a second port on which it reports its own heap and buffers. */
const PRELUDE = `
  const { parentPort, workerData: scales } = require('node:worker_threads');
  const v8 = require('node:v8');
  globalThis.addEventListener = parentPort.addEventListener.bind(parentPort);
  globalThis.postMessage = parentPort.postMessage.bind(parentPort);
  v8.setFlagsFromString('--expose-gc');
  const collectGarbage = require('node:vm').runInNewContext('gc');
  scales.on('message', () => {
    const before = v8.getHeapStatistics();
    collectGarbage();
    const after = v8.getHeapStatistics();
    scales.postMessage([after.used_heap_size + after.external_memory, before.total_heap_size + before.external_memory]);
  });
`;

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** Asks the page's own worker for full verdicts on calls and cards, under each preset in turn. */
export async function benchMemory(): Promise<void> {
  const bundle = buildSync({ entryPoints: ['app/_platform/worker/coach.worker.ts'], bundle: true, write: false });
  const { port1: scales, port2 } = new MessageChannel();
  const worker = new Worker(PRELUDE + bundle.outputFiles[0].text, {
    eval: true,
    execArgv: [],
    workerData: port2,
    transferList: [port2],
  });
  const coach = wrap<CoachWorker>(nodeEndpoint(worker));
  const presets = Object.values(PRESETS);
  for (let count = 1; count <= VERDICTS; count++) {
    const states = playGame(dealGame(presets[count % presets.length], `memory ${count}`), [simple, simple], 'memory');
    const game = states[count % (LONGEST_HISTORY + 1)];
    const options = { about: count % 4 ? 'stake' : 'card' } as const;
    const reply = await coach.advise(count, { position: viewOf(game, seatOnTurn(game.table)), options });
    if (!('value' in reply)) throw new Error(`Verdict ${count} was not given: ${JSON.stringify(reply)}`);
    if (count > 1 && count % WEIGHED_EVERY > 0) continue;
    scales.postMessage(null);
    const [[live, reserved]] = (await once(scales, 'message')) as number[][];
    console.log(`after ${count}: ${megabytes(live)} live, ${megabytes(reserved)} reserved before collecting garbage`);
  }
  await worker.terminate();
}
