import { describe, expect, it } from 'vitest';
import { SimulatedClock, createActor } from 'xstate';
import { SPRINT_MS } from '@/lib/learning/training/sitting';
import { trainerMachine } from '@/machines/trainer';

const NOON = new Date(2026, 11, 24, 12).getTime();
const HOUR = 3_600_000;
const served = (id) => ({ puzzle: { id }, isReview: false });
const settled = () => new Promise((resolve) => setImmediate(resolve));

/** `script` holds what the first searches give; after it each gives a puzzle named for the run so far. */
function sit(ends, { script = [], at = NOON } = {}) {
  const clock = new SimulatedClock();
  const page = { kept: null, scores: [], slept: 0 };
  const serve = async (run, onProgress) => (script.length > 0 ? script.shift()(onProgress) : served(`p${run}`));
  const actor = createActor(
    trainerMachine.provide({
      actions: { keep: (_, sitting) => (page.kept = sitting), score: (_, { run }) => page.scores.push(run) },
    }),
    { clock, input: { serve, ends, now: () => at + clock.now() + page.slept } },
  ).start();
  return Object.assign(page, {
    async send(...events) {
      for (const event of events) {
        actor.send(typeof event === 'string' ? { type: event } : event);
        await settled();
      }
      return page;
    },
    async wait(ms) {
      clock.increment(ms);
      await settled();
    },
    state: () => actor.getSnapshot().value.running ?? actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
    reload: (after = 0) =>
      sit(ends, { at: at + clock.now() + after }).send({ type: 'RESUME', sitting: structuredClone(page.kept) }),
  });
}
const [RIGHT, WRONG] = [true, false].map((right) => ({ type: 'VERDICT', right }));

describe('a drill', () => {
  it('goes on after a miss and a skip, and counts one verdict a puzzle', async () => {
    const page = await sit('never').send('START', WRONG, RIGHT, 'NEXT', 'NEXT', RIGHT, RIGHT, 'NEXT');
    await page.wait(HOUR);
    expect([page.state(), page.context().turn, page.scores]).toEqual(['solving', 4, [1]]);
  });

  it('searches again after a search that failed or gave up, and ends when nothing is left', async () => {
    const script = [() => Promise.reject(new Error('offline')), () => 'not-found', () => 'nothing-left'];
    const page = await sit('never', { script }).send('START');
    expect(page.state()).toBe('failed');
    expect((await page.send('NEXT')).state()).toBe('notFound');
    expect((await page.send('NEXT')).state()).toBe('over');
  });

  it('shows a search’s progress, and drops its result once a link was opened', async () => {
    let deliver;
    const slow = (onProgress) => new Promise((resolve) => ((deliver = resolve), onProgress(0.5)));
    const page = await sit('never', { script: [slow] }).send('START');
    expect(page.context().progress).toBe(0.5);
    await page.send({ type: 'OPEN', served: served('linked') });
    deliver(served('late'));
    await settled();
    expect(page.context().served).toEqual(served('linked'));
  });
});

describe('a streak', () => {
  it('ends after its first miss, and starts again from 0', async () => {
    const page = await sit('on-miss').send('START', RIGHT, 'NEXT', RIGHT, 'NEXT', WRONG, 'NEXT');
    expect([page.state(), page.context().run, page.scores]).toEqual(['over', 2, [1, 2]]);
    expect((await page.reload()).state()).toBe('over');
    expect((await page.send('START')).context()).toMatchObject({ run: 0, served: served('p0') });
  });

  it('keeps its count and its puzzle across a reload', async () => {
    const page = await (await sit('on-miss').send('START', RIGHT, 'NEXT')).reload();
    expect(page.context()).toMatchObject({ run: 1, served: served('p1'), isResumed: true });
    expect((await page.send(RIGHT, 'NEXT')).context()).toMatchObject({ run: 2, isResumed: false });
  });

  it('goes on searching if the reload came between two puzzles', async () => {
    const script = [() => served('first'), () => new Promise(() => {})];
    const page = await (await sit('on-miss', { script }).send('START', RIGHT, 'NEXT')).reload();
    expect(page.context()).toMatchObject({ run: 1, served: served('p1') });
  });

  it('neither counts a puzzle twice nor forgives a miss after a reload', async () => {
    const solved = await (await sit('on-miss').send('START', RIGHT)).reload();
    expect((await solved.send(RIGHT)).context().run).toBe(1);
    const missed = await (await solved.send('NEXT', WRONG)).reload();
    await missed.send(RIGHT, 'NEXT');
    expect([missed.state(), missed.context().run]).toEqual(['over', 1]);
  });
});

describe('a sprint', () => {
  it('moves on by itself after a right answer only', async () => {
    const page = await sit('on-time').send('START', RIGHT);
    await page.wait(450);
    expect(page.state()).toBe('solving');
    await page.send(WRONG);
    await page.wait(5000);
    expect(page.state()).toBe('missed');
  });

  it('ends three minutes after its start, reload or not', async () => {
    const before = await sit('on-time').send('START', RIGHT);
    await before.wait(60_000);
    const page = await before.reload(30_000);
    await page.wait(SPRINT_MS - 90_001);
    expect(page.state()).toBe('solving');
    await page.wait(1);
    expect([page.state(), page.context().run]).toEqual(['over', 1]);
    expect((await before.reload(SPRINT_MS)).state()).toBe('over');
    expect((await page.send('START')).state()).toBe('solving');
  });

  it('counts no answer after the phone slept through the end', async () => {
    const page = await sit('on-time').send('START');
    page.slept = SPRINT_MS;
    expect([(await page.send(RIGHT)).state(), page.scores]).toEqual(['over', []]);
  });
});

it('the puzzle of the day is the last, unless the day has changed meanwhile', async () => {
  const page = await sit('after-one').send('START', RIGHT);
  await page.wait(13 * HOUR);
  expect((await page.send('NEXT')).state()).toBe('solving');
  expect((await page.send(WRONG, 'NEXT')).state()).toBe('over');
});
