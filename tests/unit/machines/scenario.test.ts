import { describe, expect, test } from 'vitest';
import { SimulatedClock, createActor } from 'xstate';
import { PRESETS } from '@/lib/house/settings/presets';
import { poseScenario, scenarioStateSchema } from '@/lib/scenarios';
import { scenarioMachine } from '@/machines/scenario';
import { adviceFor, specOf } from '../scenarios/examples';

const TRICK = specOf('WhichCardWins', { trick: 'LA HO E9', teaches: 'linke-beats-trumpf' });
const ORDER = specOf('RankCards', { cards: 'LA HO LO', teaches: 'rechte-beats-linke' });
const SET = specOf('FindCard', { cards: 'LA HO EO', find: 'linke', teaches: 'linke' });
const BID = specOf('ShouldYouRaise', { hand: 'HK S7 E7 H8 S9', teaches: 'raise' });
const RAISE = adviceFor(['raise'], ['stay']);

const settle = () => new Promise((resolve) => setImmediate(resolve));

async function start(spec, preset = 'standard', resume = undefined) {
  const clock = new SimulatedClock();
  const [reports, leaves, changes, asked] = [[], [], [], []];
  const askCoach = (_, signal) => new Promise((resolve, reject) => asked.push({ resolve, reject, signal }));
  const actions = {
    report: (_, outcome) => reports.push(outcome),
    change: (_, state) => changes.push(state),
    leave: (_, how) => leaves.push(how),
  };
  const input = { posing: poseScenario(spec, PRESETS[preset]), askCoach, resume };
  const actor = createActor(scenarioMachine.provide({ actions }), { clock, input }).start();
  await settle();
  const pause = () => clock.increment(1000);
  const tap = (...taps) =>
    taps.forEach((each) => actor.send(/^[A-Z]{4,}$/.test(each) ? { type: each } : { type: 'PICK', option: each }));
  return {
    actor,
    reports,
    leaves,
    changes,
    asked,
    pause,
    tap,
    tapSlowly: (...taps) => taps.forEach((each) => (tap(each), pause())),
    context: () => actor.getSnapshot().context,
  };
}

test('the verdict is reported at the tap, before the animation', async () => {
  const { actor, tap, reports } = await start(TRICK);
  tap('HO');
  expect(reports).toMatchObject([{ answer: ['HO'], verdict: { right: true }, attempt: 1, hintsUsed: 0 }]);
  expect(actor.getSnapshot().hasTag('settled')).toBe(false);
});

test('hints come one at a time, and end', async () => {
  const { tap, context } = await start(TRICK);
  tap('HINT');
  expect(context().hintsUsed).toBe(1);
  tap('HINT', 'HINT', 'HINT');
  expect(context().hintsUsed).toBe(context().evaluation.hints.length);
});

test('a retry is a new attempt, and remembers the hints', async () => {
  const { tapSlowly, reports } = await start(TRICK);
  tapSlowly('HINT', 'LA', 'RETRY', 'HO');
  expect(reports).toMatchObject([
    { verdict: { right: false }, attempt: 1 },
    { verdict: { right: true }, answer: ['HO'], attempt: 2, hintsUsed: 1 },
  ]);
});

test('an order is judged at its last card, and a card can be taken back', async () => {
  const { tapSlowly, reports } = await start(ORDER);
  tapSlowly('LA', 'LA', 'LO', 'HO', 'CONFIRM');
  expect(reports).toEqual([]);
  tapSlowly('LA');
  expect(reports).toMatchObject([{ answer: ['LO', 'HO', 'LA'], verdict: { right: true } }]);
});

test('a set is judged when it is confirmed and not empty', async () => {
  const { tapSlowly, reports } = await start(SET);
  tapSlowly('CONFIRM', 'EO', 'HK', 'HO', 'CONFIRM');
  expect(reports).toMatchObject([{ answer: ['EO', 'HO'], verdict: { right: true } }]);
});

test('a task can be skipped until it is judged', async () => {
  const { tapSlowly, leaves } = await start(TRICK);
  tapSlowly('SKIP', 'HO', 'SKIP');
  expect(leaves).toEqual([{ skipped: true }]);
});

test('taps during the animation do nothing, and next leaves once', async () => {
  const { tap, pause, reports, leaves, context } = await start(TRICK);
  tap('LA', 'LA', 'HO', 'RETRY', 'NEXT');
  expect([reports.length, leaves.length, context().answer]).toEqual([1, 0, ['LA']]);
  pause();
  tap('NEXT', 'NEXT');
  expect(leaves).toEqual([{ skipped: false }]);
});

describe('resuming', () => {
  const judged = (...answer) => ({ hintsUsed: 0, attempt: 1, answer, isJudged: true });

  test('keeps hints, attempt and the cards picked so far', async () => {
    const before = await start(ORDER);
    before.tapSlowly('LA', 'LO', 'HO', 'RETRY', 'HINT', 'HO');
    const state = scenarioStateSchema.parse(before.changes.at(-1));
    expect(state).toEqual({ hintsUsed: 1, attempt: 2, answer: ['HO'], isJudged: false });
    const { tap, reports, changes } = await start(ORDER, 'standard', state);
    expect(changes).toEqual([]);
    tap('LO', 'LA');
    expect(reports).toMatchObject([{ answer: ['HO', 'LO', 'LA'], attempt: 2, hintsUsed: 1 }]);
    expect(changes.at(-1).isJudged).toBe(true);
  });

  test('shows a verdict again without reporting it, and a retry is the next attempt', async () => {
    const { actor, tap, reports, changes, context } = await start(SET, 'standard', judged('HO'));
    expect([context().verdict.right, actor.getSnapshot().hasTag('resumed')]).toEqual([false, true]);
    expect([reports, changes]).toEqual([[], []]);
    tap('RETRY', 'HO', 'EO', 'CONFIRM');
    expect(reports).toMatchObject([{ verdict: { right: true }, attempt: 2 }]);
    expect(actor.getSnapshot().hasTag('resumed')).toBe(false);
  });

  test('takes no other answer while the coach works, even if the table changes to the fallback', async () => {
    const { tap, asked, reports, context } = await start(BID, 'tirol', judged('stay'));
    tap('raise');
    asked[0].resolve(adviceFor(['stay'], ['raise']));
    await settle();
    asked[1].resolve(RAISE);
    await settle();
    expect([reports, context().answer, context().verdict.right]).toEqual([[], ['stay'], false]);
  });

  test.each([[['S7', 'HO', 'LO']], [['HO']]])('drops %j, which is no answer to the task', async (answer) => {
    const { context } = await start(ORDER, 'standard', judged(...answer));
    expect([context().answer, context().verdict]).toEqual([[], null]);
  });
});

describe('with the coach', () => {
  test('the first early answer waits for the advice', async () => {
    const { actor, tap, asked, reports } = await start(BID);
    tap('stay', 'raise');
    expect([actor.getSnapshot().hasTag('waiting'), reports]).toEqual([true, []]);
    asked[0].resolve(RAISE);
    await settle();
    expect(reports).toMatchObject([{ answer: ['stay'], verdict: { right: false } }]);
  });

  test('an early answer is dropped when the table changes to the fallback', async () => {
    const { tap, asked, reports, context } = await start(BID, 'tirol');
    tap('stay');
    asked[0].resolve(adviceFor(['stay'], ['raise']));
    await settle();
    asked[1].resolve(RAISE);
    await settle();
    expect([reports, context().answer, context().posed.borrowed]).toEqual([[], [], 'standard']);
  });

  test('a failure gives no verdict, and a retry asks again', async () => {
    const { actor, tap, asked, reports } = await start(BID);
    tap('stay');
    asked[0].reject(new Error('The worker stopped'));
    await settle();
    tap('raise');
    expect([actor.getSnapshot().value, reports]).toEqual(['failed', []]);
    tap('RETRY');
    asked[1].resolve(RAISE);
    await settle();
    tap('raise');
    expect(reports).toMatchObject([{ answer: ['raise'], verdict: { right: true }, attempt: 1 }]);
  });

  test('stopping cancels the question', async () => {
    const { actor, tap, asked, reports } = await start(BID);
    tap('raise');
    actor.stop();
    asked[0].resolve(RAISE);
    await settle();
    expect([asked[0].signal.aborted, reports]).toEqual([true, []]);
  });
});
