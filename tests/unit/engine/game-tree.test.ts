import { expect, test } from 'vitest';
import { SEATS, applyMove, isCallMove, legalMoves, pointsOf } from '@/lib/engine';
import { FOUR_TRICKS, gameAfter } from './examples';

const movesIn = (game) => SEATS.flatMap((seat) => legalMoves(game, seat));

/** How many ways there are to make `depth` moves. */
const paths = (game, depth, allows = () => true) =>
  depth === 0
    ? 1
    : movesIn(game)
        .filter(allows)
        .reduce((sum, move) => sum + paths(applyMove(game, move), depth - 1, allows), 0);

/** How many whole games end with each payment to team 0. */
function endings(game, counts = {}) {
  const points = pointsOf(game, 0);
  if (points !== null) counts[points] = (counts[points] ?? 0) + 1;
  for (const move of movesIn(game)) endings(applyMove(game, move), counts);
  return counts;
}

const isCard = (move) => !isCallMove(move);

test('without a duty to follow, every card may go onto every other', () => {
  expect([4, 6].map((depth) => paths(gameAfter('standard'), depth, isCard))).toEqual([5 ** 4, 5 ** 4 * 4 ** 2]);
});

test('four seats may open the bidding, and then two may hold, go or raise in turn', () => {
  const counts = [1, 2, 3, 4].map((depth) => paths(gameAfter('standard'), depth, isCallMove));
  expect(counts).toEqual([4, 4 * 4, 4 * 2 * 2, 4 * 2 * 2 * 4]);
});

test.each([
  ['standard', [0, 0], [5 + 4, 5 * 9 + 4 * 4]],
  [{ bidding: { who: 'on-turn' } }, [0, 0], [5 + 1, 5 * 6 + 4]],
  [{ bidding: { from: 'first-card' } }, [0, 0], [5, 5 * 9]],
  [{ bidding: { from: 'first-trick' } }, [0, 0], [5, 5 * 5]],
  ['standard', [9, 0], [5, 5 * 5]],
  ['bayern', [13, 0], [4, 2 * 5]],
  ['tirol', [9, 0], [5 + 2, 5 * 7 + 2 * 4]],
])('the first two moves under %j at %j', (rules, score, expected) => {
  expect([1, 2].map((depth) => paths(gameAfter(rules, '', { score }), depth))).toEqual(expected);
});

test('a last trick with one raise allowed', () => {
  // Before each of four cards, two seats of a team may raise, and two seats may hold or go.
  const [held, gone] = [4 * 4 * 2, 4 * 2 * 2];
  expect(endings(gameAfter({ bidding: { max: 3 } }, FOUR_TRICKS))).toEqual({ 2: gone + 1, 3: held, '-2': gone });
});

// Recorded, not derived: they guard against an unmeant change.
test.each([
  ['standard', 1216],
  ['tirol', 1184],
])('four moves into the second trick under %s', (rules, expected) => {
  expect(paths(gameAfter(rules, 'H8 H7 HU HO'), 4)).toBe(expected);
});
