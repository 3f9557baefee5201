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
const LONGEST_HISTORY = 10;

/** Gives the thread a browser worker's globals, and a second port on which it reports its own heap and buffers. */
const PRELUDE = `
  const { parentPort, workerData: scales } = require('node:worker_threads');
  const v8 = require('node:v8');
  globalThis.addEventListener = parentPort.addEventListener.bind(parentPort);
  globalThis.postMessage = parentPort.postMessage.bind(parentPort);
  v8.setFlagsFromString('--expose-gc');
  const collectGarbage = require('node:vm').runInNewContext('gc');
  scales.on('message', (collects) => {
    if (collects) collectGarbage();
    const heap = v8.getHeapStatistics();
    scales.postMessage((collects ? heap.used_heap_size : heap.total_heap_size) + heap.external_memory);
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
  async function weigh(collects: boolean): Promise<number> {
    scales.postMessage(collects);
    return (await once(scales, 'message'))[0];
  }
  let most = 0;
  const presets = Object.values(PRESETS);
  for (let count = 1; count <= VERDICTS; count++) {
    const states = playGame(dealGame(presets[count % presets.length], `memory ${count}`), [simple, simple], 'memory');
    const game = states[count % (LONGEST_HISTORY + 1)];
    const options = { about: count % 4 ? 'stake' : 'card' } as const;
    const reply = await coach.advise(count, { position: viewOf(game, seatOnTurn(game.table)), options });
    if (!('value' in reply)) throw new Error(`Verdict ${count} was not given: ${JSON.stringify(reply)}`);
    most = Math.max(most, await weigh(false));
  }
  console.log(
    `at most ${megabytes(most)} reserved after a verdict, and ${megabytes(await weigh(true))} live at the end`,
  );
  await worker.terminate();
}
