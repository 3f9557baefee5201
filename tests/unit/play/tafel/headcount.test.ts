import { expect, test } from 'vitest';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { TAFEL_RECENT, openTafel, undone, withHeadcount, written } from '@/lib/play/tafel/actions';
import {
  corrected,
  currentPartie,
  eveningSchema,
  gameWonBy,
  partienOf,
  sidesOf,
  tallyOf,
} from '@/lib/play/tafel/evening';

const tafelFor = (players) => withHeadcount(openTafel([], TAFEL_RECENT.empty, PRESET_SETS.standard), players, 1);
const partieOn = (state) => currentPartie(state.evening);
const [ALONE, PAIR] = [0, 1];
const won = (state, [side, points]) => written(state, gameWonBy(sidesOf(partieOn(state))[side], points), 2);
const penalty = (mode, offender) => ({ kind: 'penalty', offence: 'x', offender, points: 2, mode, then: 'redeal' });

test('among three the sides move on with the deal, and each winner writes the whole value', () => {
  const first = won(tafelFor(3), [ALONE, 3]);
  expect(partieOn(first)).toMatchObject({ score: [0, 3, 0], dealer: 1 });
  expect(sidesOf(partieOn(first))).toEqual([[2], [0, 1]]);
  expect(partieOn(won(won(first, [PAIR, 2]), [PAIR, 4]))).toMatchObject({ score: [2, 9, 4], dealer: 0 });
});

test('two of three can win a Partie together, and then nobody leads the evening', () => {
  const state = won(tafelFor(3), [PAIR, 11]);
  expect(partieOn(state).winners).toEqual([0, 2]);
  expect(tallyOf(partienOf(state.evening))).toEqual({ partien: [1, 0, 1], leader: null });
});

test('a penalty goes to both others, or is taken from the offender down to 0', () => {
  const credited = written(tafelFor(3), penalty('credit', 2), 2);
  expect(partieOn(credited)).toMatchObject({ score: [2, 2, 0], dealer: 0 });
  const deducted = [0, 2].reduce((state, offender) => written(state, penalty('deduct', offender), 3), credited);
  expect(partieOn(deducted).score).toEqual([0, 2, 0]);
});

test('striking out a game leaves the later ones with those who won them', () => {
  const { evening } = [
    [ALONE, 2],
    [ALONE, 3],
  ].reduce(won, tafelFor(3));
  expect(currentPartie(corrected(evening, { partie: 0, line: 0 }, null)).score).toEqual([0, 0, 3]);
});

test('two players deal in turn', () => {
  const first = won(tafelFor(2), [1, 2]);
  expect([first, won(first, [0, 2])].map((state) => partieOn(state).dealer)).toEqual([1, 0]);
});

test('another number of players keeps what was written, and can be undone', () => {
  const before = won(tafelFor(3), [PAIR, 2]);
  const after = withHeadcount(before, 4, 5);
  expect([partieOn(after).score, after.past]).toEqual([[0, 0], [before.evening]]);
  expect(partieOn(undone(after, 6)).score).toEqual([2, 0, 2]);
});

test('a line for a column that the table lacks is damage', () => {
  const { evening } = won(tafelFor(3), [PAIR, 2]);
  const fits = (headcount) => eveningSchema.safeParse({ ...evening, headcount }).success;
  expect([3, 2, undefined].map(fits)).toEqual([true, false, false]);
});
