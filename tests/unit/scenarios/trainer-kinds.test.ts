import { describe, expect, test } from 'vitest';
import { advise } from '@/lib/coach';
import { LOCALES, createSpeaker, linesOf } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { evaluate } from '@/lib/scenarios';
import { refusalOf } from '../engine/examples';
import { adviceFor, briefFor } from './examples';

const [german, english] = LOCALES.map((locale) => createSpeaker(locale, messagesFor(locale)));
const told = (verdict, speaker = english) => speaker.say(linesOf(verdict));
const byCoach = async ({ position, options }) => advise(position, { ...options, quick: true });
const judged = (brief, coach = byCoach) => evaluate(brief, coach, new AbortController().signal);
const accepted = ({ input }, { judge }) => input.options.filter((option) => judge([option]).right);
const points = (...score) => score.map((plus) => ({ from: 'zero', plus }));

const UNNAMED = { schlag: undefined, trumpf: undefined };
const BEST = { goal: 'best', seat: 3, hand: 'HK HO L8 E8 S9', history: 'EA LA E9' };
const SCHLAG = { ...UNNAMED, about: 'schlag', hand: 'H9 E9 L9 SA E8' };
const TRUMPF = { trumpf: undefined, about: 'trumpf', hand: 'LO LA L8 E8 S9' };
const BLIND = {
  ...UNNAMED,
  seat: 1,
  hand: 'HA HK HO',
  history: 'EA L7 EK E9 SA S9 L8 SK',
  winners: [1, 3],
  ask: 'trumpf',
};
const HOPELESS = { seat: 0, hand: 'H7 H8 E8 S8 S9', history: '1:raise', score: [0, 0] };
const TWO = { seat: 0, hand: 'HK HO L8 E8 S9', score: [2, 4], otherScore: points(8, 0) };

test.each([
  ['PlayACard', BEST, 'standard'],
  ['PlayACard', { ...BLIND, goal: 'best', hand: 'HA HK HO', history: `${BLIND.history} H7 H8` }, 'suedtirol-blind'],
  ['WhatToAnnounce', SCHLAG, 'tirol'],
  ['WhatToAnnounce', TRUMPF, 'standard'],
  ['WhatToAnnounce', TRUMPF, 'suedtirol-blind'],
  ['Deduce', BLIND, 'suedtirol-blind'],
  ['Deduce', { ...BLIND, ask: 'schlag' }, 'ladinisch'],
  ['TwoScores', TWO, 'standard'],
  ['TwoScores', { ...HOPELESS, otherScore: points(3, 8) }, 'standard'],
])('%s words every answer in both languages, and accepts its own solution (%#)', async (kind, fields, preset) => {
  const brief = briefFor(kind, fields, preset);
  const evaluation = await judged(brief);
  expect(evaluation.judge(evaluation.solution).right).toBe(true);
  for (const speaker of [german, english]) {
    const texts = [
      speaker.say([brief.question, ...evaluation.hints.map(({ line }) => line)]),
      ...brief.input.options.map((option) => told(evaluation.judge([option]), speaker)),
    ];
    for (const text of texts) expect(text).toMatch(/^[^[\]{}]+[.?!]$/);
  }
});

describe('the best card', () => {
  const advice = adviceFor(['HO', 'HK'], ['E8']);
  const { judge } = briefFor('PlayACard', BEST).evaluation.withAdvice(advice);

  test('is any that the coach accepts', () => {
    expect(['HO', 'HK', 'E8'].map((card) => judge([card]).right)).toEqual([true, true, false]);
  });

  test('is never one that may not be played', async () => {
    const brief = briefFor(
      'PlayACard',
      { goal: 'best', seat: 3, hand: 'LK L8 HA E8 S9', history: 'LA E9 H9' },
      'tirol',
    );
    expect((await judged(brief)).judge(['HA'])).toMatchObject({ right: false, why: [{ key: 'refusal.must-follow' }] });
  });
});

describe('announcing', () => {
  test('three of a rank make the Schlag, and the Rechte with two trumps the Trumpf', async () => {
    const [schlag, trumpf] = [
      await judged(briefFor('WhatToAnnounce', SCHLAG)),
      await judged(briefFor('WhatToAnnounce', TRUMPF)),
    ];
    expect([schlag.solution, trumpf.solution]).toEqual([['9'], ['L']]);
    expect(told(trumpf.judge(['H']))).toContain(
      'Laub gives you the Rechte and two trumps: the Laub Sau and the Laub Eight. Trumpf Herz does nothing for any of your cards.',
    );
  });

  test('in blind play offers only what the hand can show', () => {
    expect(briefFor('WhatToAnnounce', SCHLAG, 'suedtirol-blind').input.options).toEqual(['A', '9', '8']);
  });
});

describe('deducing', () => {
  const brief = briefFor('Deduce', BLIND, 'suedtirol-blind');

  test('two small Laub that take Sau tricks leave only Laub', () => {
    expect(accepted(brief, brief.evaluation)).toEqual(['L']);
  });

  test('a wrong answer names the tricks against it and the card that would have won', () => {
    expect(told(brief.evaluation.judge(['E']))).toMatch(/trick 1 would leave only .* Eichel Sau.* But then trick 2/);
  });

  test('while several fit, each is right', () => {
    const open = briefFor('Deduce', { ...BLIND, ask: 'schlag' }, 'suedtirol-blind');
    expect(accepted(open, open.evaluation)).toEqual(expect.arrayContaining(['O', 'U', '10']));
    expect(told(open.evaluation.judge(['A']))).toMatch(
      /trick 2 would have gone not to the Laub Eight but to the Schell Sau/,
    );
  });
});

describe('two scores', () => {
  const brief = briefFor('TwoScores', TWO);

  test.each([
    [['raise'], ['stay'], ['first']],
    [['stay'], ['raise'], ['second']],
    [['stay'], ['stay'], ['neither']],
    [['raise'], ['stay', 'raise'], ['first', 'both']],
  ])('%j at the first and %j at the second', async (first, second, right) => {
    const coach = async ({ position }) => adviceFor(position.score[0] === 2 ? first : second);
    expect(accepted(brief, await judged(brief, coach))).toEqual(right);
  });

  test('are told from the reader’s side', () => {
    const { labels } = briefFor('TwoScores', { ...TWO, seat: 3 }).input;
    expect(english.say(labels.first)).toBe('Only at 4:2');
  });
});

test.each([
  ['TwoScores', { ...TWO, otherScore: points(2, 4) }, 'standard', 'same-score'],
  ['TwoScores', { ...TWO, otherScore: points(40, 4) }, 'standard', 'score-out-of-range'],
  ['TwoScores', { ...TWO, otherScore: points(10, 10) }, 'standard', 'both-gespannt'],
  ['WhatToAnnounce', SCHLAG, 'ladinisch', 'nobody-announces'],
  ['Deduce', BLIND, 'standard', 'announcement-missing'],
  ['Deduce', { ...BLIND, schlag: 'O', trumpf: 'L' }, 'suedtirol-blind', 'nothing-hidden'],
  ['Deduce', { ...BLIND, hand: 'HA HK HO HU H9', history: '', winners: [] }, 'suedtirol-blind', 'no-trick-yet'],
  ['PlayACard', { ...BEST, seat: 0, hand: 'HK HO L8 E8' }, 'standard', 'others-turn'],
  ['PlayACard', { ...BEST, goal: 'cheapest', hand: 'H7 H8 L8 E8 S9' }, 'standard', 'no-answer'],
  ['FindCard', { cards: 'HA E8', find: 'rechte' }, 'standard', 'no-answer'],
  ['RankCards', { cards: 'HA' }, 'standard', 'no-answer'],
])('%s is refused (%#)', (kind, fields, preset, code) => {
  expect(refusalOf(() => briefFor(kind, fields, preset))).toBe(code);
});
