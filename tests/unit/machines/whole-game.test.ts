import { describe, expect, it } from 'vitest';
import { SimulatedClock, createActor } from 'xstate';
import { wholeGameOf } from '@/lib/learning/puzzles/whole-game/steps';
import { UNTOUCHED } from '@/lib/scenarios';
import { wholeGameMachine } from '@/machines/whole-game';
import { THREE_KRITISCHE } from '../learning/puzzles/whole-game-example';

const JUDGED = { type: 'JUDGED', right: true, idea: 'stay' };

function open(resume = UNTOUCHED) {
  const clock = new SimulatedClock();
  const page = { kept: resume, reports: [] };
  const actor = createActor(
    wholeGameMachine.provide({
      actions: { change: (_, state) => (page.kept = state), report: (_, outcome) => page.reports.push(outcome) },
    }),
    { clock, input: { game: wholeGameOf(THREE_KRITISCHE), resume } },
  ).start();
  const eventOf = (name) => (/^[a-z]/.test(name) ? { type: 'PICK', option: name } : { type: name });
  return Object.assign(page, {
    send(...events) {
      for (const event of events) actor.send(typeof event === 'string' ? eventOf(event) : event);
      return page;
    },
    wait(seconds) {
      for (let tenth = 0; tenth < 10 * seconds; tenth++) clock.increment(100);
      return page;
    },
    state: () => actor.getSnapshot().value,
  });
}

describe('playing a whole game', () => {
  it('takes only the calls that are open, and none while the cards fall', () => {
    const page = open().send('hold', 'stay', 'stay').wait(1).send('raise');
    expect([page.state(), page.kept.answer]).toEqual(['playing', ['stay']]);
    expect(page.wait(4).state()).toBe('deciding');
  });

  it('keeps a call and a hint before the cards are shown, so a reload takes nothing back', () => {
    const reloaded = open(open().send('HINT', 'stay').kept).send('stay', 'FORWARD', 'go', JUDGED);
    expect(reloaded.kept.answer).toEqual(['stay', 'stay', 'go']);
    expect(reloaded.reports).toEqual([{ right: true, idea: 'stay', attempt: 1, hintsUsed: 1 }]);
  });

  it('reports once, and only when the game is over', () => {
    const page = open().send(JUDGED, 'raise', JUDGED, JUDGED).wait(5);
    const reloaded = open(page.kept).send(JUDGED);
    expect([page.state(), page.reports.length]).toEqual(['debrief', 1]);
    expect([reloaded.state(), reloaded.reports.length]).toEqual(['debrief', 0]);
  });

  it('reports after a reload if the coach had not been done', () => {
    expect(open(open().send('raise').kept).send(JUDGED).reports).toHaveLength(1);
  });

  it('counts a second try as such', () => {
    const page = open().send('raise', JUDGED).wait(5).send('RETRY', 'raise', JUDGED);
    expect(page.reports.map(({ attempt }) => attempt)).toEqual([1, 2]);
  });

  it('drops stored calls that do not fit the game', () => {
    const page = open({ ...UNTOUCHED, answer: ['stay', 'go', 'stay'], isJudged: true }).send('raise');
    expect(page.kept).toMatchObject({ answer: ['stay', 'raise'], isJudged: false });
  });
});
