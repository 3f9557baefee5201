import { describe, expect, test } from 'vitest';
import { gameValues, legalCalls, mayOpenInLastTrick, openingStake, parseMoves, stakeAfter } from '@/lib/engine';
import { FOUR_TRICKS, gameAfter, ranked, refusalOf, rulesOf } from './examples';

describe('the jump', () => {
  const rules = (more = {}) => ({ bidding: { jumpToFour: 4, ...more } });
  const stakeOf = (moves) => gameAfter(rules(), moves, { score: [2, 6] }).table.stake;

  test('offers 4, costs 2 to decline, and leaves the next raise to the holders', () => {
    expect(stakeOf('2:jump')).toMatchObject({ value: 2, offer: { to: 1, value: 4 } });
    expect(stakeOf('0:jump 1:go').result).toEqual({ team: 0, points: 2 });
    expect(stakeOf('0:jump 1:hold 1:raise')).toMatchObject({ value: 4, offer: { to: 0, value: 5 } });
  });

  test.each([
    ['standard', [2, 6], '0:jump', 'no-jump'],
    [rules(), [3, 6], '0:jump', 'jump-not-behind'],
    [rules(), [2, 6], '1:jump', 'jump-not-behind'],
    [rules(), [2, 6], 'HA 0:jump', 'jump-too-late'],
    [rules(), [2, 6], '1:raise 0:hold 0:jump', 'jump-not-first'],
    [rules(), [2, 9], '0:jump', 'gespannt-counts-as-raise'],
    [rules({ max: 3 }), [2, 6], '0:jump', 'max-reached'],
    [rules({ who: 'on-turn' }), [2, 6], '2:jump', 'not-on-turn'],
  ])('under %j at %j, %s is refused: %s', (under, score, moves, code) =>
    expect(refusalOf(() => gameAfter(under, moves, { score }))).toBe(code),
  );

  test('lets the Tafel write 4 where single raises stop at 3', () => {
    const under = rulesOf({ ...rules(), gespannt: { effect: 'none' } });
    expect(
      [
        [2, 9],
        [7, 9],
      ].map((score) => gameValues(openingStake(under, score), 31).most),
    ).toEqual([4, 3]);
  });
});

// Seat 3 leads the Eichel König to the fifth trick. Seat 0 holds an Eichel, seat 1 a plain Herz.
describe('the last trick', () => {
  const led = `${FOUR_TRICKS} EK`;
  const challenge = { bidding: { lastTrickLimit: 'challenge' } };

  test('under strict, only a plain lead has a suit to match', () => {
    const meets = (lastTrickLimit, lead) =>
      mayOpenInLastTrick(ranked({ bidding: { lastTrickLimit } }, 'L9'), lead, 'HU');
    expect([meets(true, 'H9'), meets('strict', 'H9'), meets('strict', 'HK'), meets('strict', 'HA')]).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });

  test('a later raise is limited only with limitEveryRaise', () => {
    const counter = (limitEveryRaise) =>
      refusalOf(() =>
        gameAfter({ bidding: { lastTrickLimit: true, limitEveryRaise } }, `${led} 0:raise 1:hold 1:raise`),
      );
    expect([counter(false), counter(true)]).toEqual([null, 'last-trick-limit']);
  });

  test('a challenge pays the old value to whoever was right', () => {
    expect(gameAfter(challenge, `${led} 0:raise 1:challenge`).table.stake.result).toEqual({ team: 0, points: 2 });
    expect(gameAfter(challenge, `${led} 1:raise 2:challenge`).table.stake.result).toEqual({ team: 0, points: 2 });
  });

  test.each([
    ['standard', `${led} 1:raise 0:challenge`, 'no-challenge'],
    [challenge, '1:raise 0:challenge', 'nothing-to-challenge'],
    [challenge, `${led} 0:raise 1:hold 1:raise 0:challenge`, 'nothing-to-challenge'],
    [challenge, `${led} 1:raise 3:challenge`, 'offer-to-others'],
  ])('under %j, %s is refused: %s', (rules, moves, code) =>
    expect(refusalOf(() => gameAfter(rules, moves))).toBe(code),
  );

  test('calls alone cannot settle a challenge', () =>
    expect(refusalOf(() => stakeAfter(rulesOf(challenge), [0, 0], parseMoves('0:raise 1:challenge')))).toBe(
      'challenge-needs-card',
    ));
});

test('where the announcer answers, the partner may raise but not answer', () => {
  const rules = { bidding: { answers: 'announcer' } };
  const game = gameAfter(rules, '2:raise');
  expect([legalCalls(game, 1), legalCalls(game, 3)]).toEqual([[], ['hold', 'go']]);
  expect(refusalOf(() => gameAfter(rules, '2:raise 1:go'))).toBe('announcer-answers');
});

test('going costs a gespannt team less than the value offered', () => {
  const rules = rulesOf({ base: 'suedtirol', gespannt: { goPays: 3, smallLeadValue: 3 } });
  expect(
    [
      [13, 4],
      [13, 11],
    ].map((score) => stakeAfter(rules, score, ['0:go']).result.points),
  ).toEqual([3, 2]);
});
