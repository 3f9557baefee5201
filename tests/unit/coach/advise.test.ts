import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OPPONENTS, advise, analyse, checkPuzzle } from '@/lib/coach';
import { gradeOf, isDoubtful } from '@/lib/coach/advice/grade';
import { termsOf } from '@/lib/coach/advice/stake-terms';
import * as engine from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { dealGame } from '../../bench/players';
import { anyRules, playOut, randomGame } from '../engine/arbitraries';
import { HOPELESS, LAST_CHANCE, MIDDLING, STRONG, UNBEATABLE, positionOf, refusalOf } from './examples';

const quick = (about, position, options = {}) => advise(position, { about, quick: true, ...options });

describe('bidding', () => {
  test('with the top cards it gives timid opponents a trick first', () => {
    const { options, stake } = advise(positionOf('HK S7 LO HO H8'), { about: 'stake', opponent: 'timid' });
    expect([options[0].action, stake.waits]).toEqual(['stay', true]);
    expect(options[0].frequency).toBeGreaterThan(0.8);
  });

  test('calls a raise early if throwing a trick would lure the others on', () => {
    const position = positionOf('S9 H7', 'H10 HK H8 HU EA E8 S7 E10 L8 L7 LA E7 H9', {
      schlag: '9',
      trumpf: 'S',
      seat: 3,
    });
    const advice = quick('stake', position, { opponent: 'solid' });
    expect(advice).toMatchObject({ best: ['stay'], stake: { waits: true, liesLow: true } });
    expect(advice.options[1]).toMatchObject({ error: 'early-raise', frequency: 0 });
    expect(quick('card', position, { opponent: 'solid' }).options[0].action).toBe('H7');
  });

  const OPENINGS = ['LO HO EO LA LK', 'LO SO LA L10 HA', 'HO EO SO LK L9'];
  test.each(['standard', 'bayern', 'tirol'])('in %s it accepts staying with strong opening hands', (id) => {
    for (const hand of OPENINGS)
      expect(quick('stake', positionOf(hand, '', { rules: PRESETS[id] })).best).toContain('stay');
  });

  test.each(['standard', 'bayern', 'tirol', 'suedtirol'])('in %s it waits with strong opening hands', (id) => {
    const isStrong = ({ hands, ranking }) =>
      hands[0].filter((card) => !['plain', 'trumpf'].includes(ranking.role[card])).length >= 3;
    const games = Array.from({ length: 300 }, (_, index) => dealGame(PRESETS[id], `s ${index}`)).filter(isStrong);
    expect(games.length).toBeGreaterThanOrEqual(12);
    for (const game of games.slice(0, 12)) expect(quick('stake', engine.viewOf(game, 0)).best).toContain('stay');
  });

  test('holding is worth at least as much as holding and never raising again', () => {
    const changes = { seat: 3, schlag: '9', trumpf: 'S', rules: PRESETS.suedtirol };
    const position = positionOf('S9 H9 L8', 'EA E10 E8 S8 H8 HA H10 H7 0:raise', changes);
    const { win, options } = quick('stake', position);
    const { won, lost } = termsOf(engine.checkPosition(position)).next;
    expect(options.find(({ action }) => action === 'hold').equity).toBeGreaterThan(lost + win * (won - lost) - 1e-9);
  });

  test('takes a raise as a sign of strength, most of all from timid opponents', () => {
    const winAfter = (calls, opponent) =>
      quick('stake', positionOf('HO LK L9 EA', `S8 SA S9 S10 ${calls}`.trim()), { opponent }).win;
    expect(winAfter('1:raise', 'timid')).toBeLessThan(winAfter('1:raise', 'bluffer') - 0.1);
    expect(winAfter('1:raise', 'strong')).toBeLessThan(winAfter('', 'strong'));
  });

  test('raises at the last chance, and names the errors', () => {
    expect(quick('stake', LAST_CHANCE, { opponent: 'stubborn' }).options).toMatchObject([
      { action: 'raise', grade: 'best', cost: 0, frequency: 1 },
      { action: 'stay', error: 'missed-raise', frequency: 0 },
    ]);
    expect(
      quick('stake', positionOf(HOPELESS, '', { signs: { cards: [], linke: 0 } }), { opponent: 'stubborn' }).options[1]
        .error,
    ).toBe('wrong-raise');
    expect(quick('stake', positionOf(STRONG, '1:raise')).options[1].error).toBe('wrong-go');
    const alone = positionOf(HOPELESS, '1:raise', { signs: { cards: [], linke: 0 } });
    expect(quick('stake', alone).options[1].error).toBe('wrong-hold');
  });

  test.each([
    ['go-loses-partie', HOPELESS, '1:raise 0:hold 0:raise 1:hold 1:raise', [0, 7], 'standard', 'hold'],
    ['extra-point-useless', STRONG, '1:raise 0:hold', [8, 0], 'standard', 'stay'],
  ])('knows the score at which %s', (special, hand, history, score, preset, action) => {
    const advice = quick('stake', positionOf(hand, history, { score, rules: PRESETS[preset] }));
    expect([advice.stake.special, advice.stake.breakEven, advice.best[0]]).toEqual([special, null, action]);
  });

  test('never accepts giving the Partie away, however hopeless the hand', () => {
    const signs = { cards: [], linke: 0 };
    const lost = positionOf(HOPELESS, '1:raise 0:hold 0:raise 1:hold 1:raise', { score: [0, 7], signs });
    const { best, options, reasons } = quick('stake', lost);
    expect(options[1].cost).toBeLessThan(0.005);
    expect(options[1]).toMatchObject({ action: 'go', grade: 'slip', error: 'wrong-go', frequency: 0 });
    expect([best, reasons[0].code]).toEqual([['hold'], 'score']);
  });

  test('compares the other opponents too', () => {
    const { best, options, stake } = quick('stake', positionOf(HOPELESS, '1:raise'), { opponent: 'timid' });
    expect(Object.keys(stake.byOpponent)).toEqual(OPPONENTS);
    expect(stake.byOpponent.timid).toEqual({ best, options });
  });

  test('doubts a call that only the noise of a small sample accepts', () => {
    const fine = (cost, noise) => ({ grade: gradeOf(cost, noise), cost, noise });
    expect([fine(0.039, 0.024), fine(0.003, 0.002)].map(isDoubtful)).toEqual([true, false]);
  });

  test('shows figures that agree with the verdict, under any rules', () => {
    let compared = 0;
    fc.sample(anyRules, { seed: 3, numRuns: 100 }).forEach((rules, index) => {
      const random = engine.seededRandom(index);
      const position = engine.viewOf(engine.pick(playOut(randomGame(rules, random), random), random), index % 4);
      const advice = engine.attempt(() => quick('stake', position, { opponent: engine.pick(OPPONENTS, random) }));
      if (advice instanceof engine.RuleError) return expect(advice.refusal.code).not.toBe('no-deal-fits');
      expect(JSON.parse(JSON.stringify(advice))).toEqual(advice);
      expect(advice.options[0].frequency + advice.options[1].frequency).toBeCloseTo(1, 12);
      const { breakEven, bluffBreakEven, foldChance } = advice.stake;
      const goesOn = ['raise', 'hold'].includes(advice.best[0]);
      if (bluffBreakEven !== null) expect(foldChance > bluffBreakEven).toBe(goesOn);
      if (breakEven === null) return;
      expect(advice.win > breakEven).toBe(goesOn);
      compared++;
    });
    expect(compared).toBeGreaterThan(8);
  });
});

describe('cards and announcements', () => {
  test('takes the trick that would lose the game', () => {
    const position = positionOf('HK S7 H8', 'EA E8 E9 E10 SA S8 S9 S10 LA L7 L8', { seat: 3 });
    expect(quick('card', position).options.at(-1)).toMatchObject({ action: 'H8', win: 0 });
  });

  test('names the rank held three times and the long suit', () => {
    const before = { schlag: undefined, trumpf: undefined };
    expect(quick('schlag', positionOf('H9 S9 E9 LA H8', '', before)).best).toEqual(['9']);
    expect(quick('trumpf', positionOf('EA EK E10 E8 H9', '', { seat: 3, trumpf: undefined })).best[0]).toBe('E');
    const blind = positionOf('H9 S9 E9 LA H8', '', { ...before, rules: PRESETS['suedtirol-blind'] });
    const actionsOf = ({ options }) => options.map(({ action }) => action).sort();
    expect(actionsOf(quick('schlag', blind))).toEqual(['8', '9', 'A']);
    expect(actionsOf(quick('trumpf', { ...blind, swapped: true, hand: engine.parseCards('H9 HA H8 L7 LU') }))).toEqual([
      'H',
      'L',
    ]);
  });

  test.each([
    ['others-turn', 'card', '', { seat: 1 }],
    ['offer-open', 'card', '1:raise', {}],
    ['game-over', 'card', '1:raise 0:go', {}],
    ['offer-to-others', 'stake', '0:raise', {}],
    ['raised-last', 'stake', '0:raise 1:hold', {}],
    ['gespannt-may-not-bid', 'stake', '', { score: [9, 0] }],
    ['already-announced', 'schlag', '', {}],
    ['not-the-announcer', 'trumpf', '', { trumpf: undefined }],
    ['announcement-missing', 'trumpf', '', { seat: 3, schlag: undefined, trumpf: undefined }],
    ['nobody-announces', 'schlag', '', { rules: PRESETS.ladinisch, schlag: undefined, trumpf: undefined }],
  ])('refuses with %s', (code, about, history, changes) => {
    expect(refusalOf(() => quick(about, positionOf(MIDDLING, history, changes)))).toBe(code);
  });
});

test('an analysis sharpens step by step, and ends in the same advice', () => {
  const steps = analyse(positionOf(MIDDLING), { about: 'stake' });
  const rough = steps.next().value;
  let step = steps.next();
  while (!step.done) step = steps.next();
  expect(rough.deals).toBeLessThanOrEqual(100);
  expect(step.value.margin).toBeLessThan(rough.margin);
  expect(step.value).toEqual(advise(positionOf(MIDDLING), { about: 'stake' }));
});

test('a puzzle needs one clear answer', () => {
  expect(checkPuzzle(positionOf(STRONG, '1:raise'), { about: 'stake' })).toMatchObject({ flaw: null, answer: 'hold' });
  expect(checkPuzzle(positionOf(UNBEATABLE), { about: 'card' }).flaw).toBe('lead-too-small');
  const lastChance = positionOf('HK H7 H8', 'EA E8 E9 E10 SA S8 S9 S10 LA L7 L8', {
    seat: 3,
    known: { 1: ['S7', 'E7'] },
  });
  expect(checkPuzzle(lastChance, { about: 'card' })).toMatchObject({ flaw: null, answer: 'HK' });
});
