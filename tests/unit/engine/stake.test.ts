import { describe, expect, test } from 'vitest';
import {
  TEAMS,
  afterHolding,
  calledValue,
  parseMoves,
  raisedValue,
  stakeAfter,
  standingOf,
  whyTeamMayNotRaise,
} from '@/lib/engine';
import { refusalOf, rulesOf } from './examples';

const stakeOf = (rules, score, calls) => stakeAfter(rulesOf(rules), score, parseMoves(calls));
const BID_ON = { gespannt: { trailingMayBid: true, mayCounter: true } };

describe('the value, and why each team may not raise', () => {
  test.each([
    ['standard', [3, 8], '', 2, [null, null]],
    ['standard', [0, 0], '3:raise', 2, ['offer-open', 'offer-open']],
    ['standard', [0, 0], '3:raise 2:hold', 3, [null, 'raised-last']],
    ['standard', [0, 0], '3:raise 2:hold 0:raise 1:hold 1:raise 0:hold', 5, [null, 'raised-last']],
    ['standard', [0, 0], '3:raise 2:go', 2, ['game-over', 'game-over']],
    ['standard', [2, 10], '', 3, ['gespannt-counts-as-raise', 'gespannt-may-not-bid']],
    ['standard', [10, 9], '', 3, ['both-gespannt', 'both-gespannt']],
    [{ gespannt: { value: 4 } }, [9, 0], '', 4, ['gespannt-may-not-bid', 'gespannt-counts-as-raise']],
    [{ gespannt: { minLead: 3 } }, [9, 7], '', 2, ['gespannt-may-not-bid', null]],
    [
      { gespannt: { value: 4, minLead: 3, smallLeadValue: 3 } },
      [9, 7],
      '',
      3,
      ['gespannt-may-not-bid', 'gespannt-counts-as-raise'],
    ],
    [BID_ON, [9, 0], '', 3, ['gespannt-may-not-open', null]],
    [BID_ON, [9, 0], '1:raise 0:hold', 4, [null, 'trailing-raised-once']],
    [BID_ON, [9, 0], '1:raise 0:hold 0:raise 1:hold', 5, ['raised-last', 'trailing-raised-once']],
    ['bayern', [2, 14], '1:hold', 3, ['gespannt-counts-as-raise', 'gespannt-may-not-bid']],
    ['bayern', [14, 14], '', 2, ['both-gespannt', 'both-gespannt']],
    ['suedtirol', [10, 14], '3:hold', 4, ['gespannt-counts-as-raise', 'gespannt-may-not-bid']],
    ['suedtirol', [11, 14], '', 2, [null, 'gespannt-may-not-bid']],
    ['tirol', [1, 10], '', 2, [null, 'gespannt-may-not-open']],
    ['tirol', [1, 10], '0:raise 1:hold', 3, ['raised-last', null]],
    ['tirol', [1, 10], '0:raise 1:hold 1:raise 0:hold', 4, [null, 'raised-last']],
    ['tirol', [9, 10], '', 2, ['both-gespannt', 'both-gespannt']],
    ['ladinisch', [1, 10], '0:raise 1:hold', 3, ['raised-last', 'gespannt-may-not-bid']],
    [{ bidding: { max: 3 } }, [0, 0], '0:raise 1:hold', 3, ['raised-last', 'max-reached']],
    [{ bidding: { max: 'needed' } }, [0, 8], '0:raise 1:hold', 3, ['raised-last', 'raise-not-needed']],
    [{ bidding: { max: 'needed' } }, [0, 7], '0:raise 1:hold', 3, ['raised-last', null]],
  ])('%j at %j after "%s"', (rules, score, calls, value, whyNot) => {
    const stake = stakeOf(rules, score, calls);
    expect(stake.value).toBe(value);
    expect(TEAMS.map((team) => whyTeamMayNotRaise(stake, team)?.code ?? null)).toEqual(whyNot);
  });
});

test.each([
  ['standard', [0, 0], '1:raise 2:go', { team: 1, points: 2 }],
  ['standard', [0, 0], '1:raise 2:hold 2:raise 3:go', { team: 0, points: 3 }],
  ['bayern', [0, 13], '3:go', { team: 0, points: 2 }],
  ['suedtirol', [0, 13], '3:go', { team: 0, points: 2 }],
])('giving up costs the old value: %s at %j after %s', (rules, score, calls, result) => {
  expect(stakeOf(rules, score, calls).result).toEqual(result);
});

test('under hold-or-go the gespannt team is asked first', () => {
  expect(stakeOf('suedtirol-blind', [3, 16], '')).toMatchObject({ value: 2, offer: { to: 1, value: 4 } });
});

test.each([
  ['standard', 9],
  ['bayern', 13],
  [{ base: 'bayern', gespannt: { within: 3 } }, 12],
  [{ target: 18, gespannt: { within: 4 } }, 14],
])('%j is gespannt from %i', (rules, from) => {
  expect(standingOf(rulesOf(rules), [from - 1, from]).gespannt).toEqual([false, true]);
});

test.each([
  [[0, 0], '1:hold', 'no-offer'],
  [[0, 0], '1:raise 3:hold', 'offer-to-others'],
  [[0, 0], '1:raise 0:raise', 'offer-open'],
  [[0, 0], '1:raise 0:hold 3:raise', 'raised-last'],
  [[0, 0], '1:raise 0:go 0:hold', 'game-over'],
  [[0, 0], '4:raise', 'unknown-move'],
  [[0, 11], '', 'score-out-of-range'],
  [[-1, 0], '', 'score-out-of-range'],
  [[1.5, 0], '', 'score-out-of-range'],
])('at %j, "%s" is refused: %s', (score, calls, code) => {
  expect(refusalOf(() => stakeOf('standard', score, calls))).toBe(code);
});

test.each([
  ['standard', [0, 0], '', { called: 2, held: 2, next: 3 }],
  ['standard', [0, 0], '3:raise', { called: 3, held: 3, next: 3 }],
  ['standard', [0, 0], '3:raise 2:hold', { called: 3, held: 3, next: 4 }],
  ['suedtirol-blind', [16, 0], '', { called: 4, held: 4, next: 4 }],
])('the values named under %s at %j after "%s"', (rules, score, calls, expected) => {
  const stake = stakeOf(rules, score, calls);
  expect({ called: calledValue(stake), held: afterHolding(stake).value, next: raisedValue(stake) }).toEqual(expected);
});
