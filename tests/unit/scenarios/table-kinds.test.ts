import { describe, expect, it } from 'vitest';
import { RuleError, attempt, parseCards } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { taskSchema } from '@/lib/learning/puzzles/link';
import { taskOf } from '@/lib/scenarios';
import { briefFor, specOf } from './examples';

const solutionOf = (...args) => briefFor(...args).evaluation.solution.join();
const refusalOf = (run) => {
  const result = attempt(run);
  return result instanceof RuleError ? result.refusal.code : null;
};
const partien = (...scores) => ({ partien: scores.map((score) => score.map((plus) => ({ from: 'zero', plus }))) });

describe('WhoseTurn', () => {
  it.each([
    ['deal', '0', '1'],
    ['cut', '3', '0'],
    ['schlag', '1', '2'],
    ['trumpf', '0', '1'],
    ['lead', '1', '2'],
  ])('when the reader deals, %s falls to place %s, and in the next game to %s', (duty, now, next) => {
    expect(solutionOf('WhoseTurn', { dealer: 0, duty })).toBe(now);
    expect(solutionOf('WhoseTurn', { dealer: 0, duty, nextGame: true })).toBe(next);
  });
});

describe('WhatAPenaltyCosts', () => {
  it.each([
    [0, 'credit', '4:3'],
    [1, 'credit', '6:1'],
    [0, 'deduct', '2:1'],
    [1, 'deduct', '4:0'],
  ])('from 4:1, team %i under %s leaves %s', (offender, mode, score) => {
    expect(solutionOf('WhatAPenaltyCosts', { score: [4, 1], offender, penalty: { points: 2, mode } })).toBe(score);
  });

  it('offers a score only once', () => {
    expect(briefFor('WhatAPenaltyCosts', { offender: 0 }).input.options).toEqual(['0:2', '2:0', '0:0']);
  });

  it('refuses a Partie that is over', () => {
    expect(refusalOf(() => briefFor('WhatAPenaltyCosts', { score: [11, 1] }))).toBe('score-out-of-range');
  });
});

describe('WhoHasTheEvening', () => {
  it('counts Partien, and a Schneider twice only where the rules say so', () => {
    const evening = partien([11, 10], [0, 12], [11, 9]);
    expect(solutionOf('WhoHasTheEvening', evening)).toBe('we');
    expect(solutionOf('WhoHasTheEvening', evening, 'tirol')).toBe('level');
  });

  it('refuses a Partie that nobody or both won', () => {
    expect(refusalOf(() => briefFor('WhoHasTheEvening', partien([10, 9])))).toBe('game-not-over');
    expect(refusalOf(() => briefFor('WhoHasTheEvening', partien([11, 12])))).toBe('partie-over');
  });
});

it.each([
  ['WhoseTurn', { dealer: 2, duty: 'cut', nextGame: true }],
  ['WhatAPenaltyCosts', { score: [4, 1], offender: 1 }],
  ['WhoHasTheEvening', partien([11, 3])],
])('a link keeps a %s', (kind, fields) => {
  const task = taskOf(specOf(kind, fields), PRESETS.standard);
  expect(taskSchema.parse(JSON.parse(JSON.stringify(task)))).toEqual(task);
});

describe('a position in a whole deal', () => {
  const deal = ['HO EO EA SK S10', 'LA E9 H9 H10 S9', 'LU E10 H8 S8 HU', 'SO L10 L8 H7 E8'].map(parseCards);
  const positionAfter = (history, open) =>
    taskOf(specOf('PlayACard', { seat: 3, deal, history, open }), PRESETS.standard).position;

  it('shows the other hands only when it is open', () => {
    expect(positionAfter('EA E9 E10 L8', false)).toMatchObject({ hand: parseCards('SO L10 H7 E8'), known: undefined });
    expect(positionAfter('EA', true).known).toEqual({ 0: parseCards('HO EO SK S10'), 1: deal[1], 2: deal[2] });
  });

  it('refuses a card that another seat was dealt', () => {
    expect(refusalOf(() => positionAfter('E9', false))).toBe('hand-size');
  });
});
