import { expect, test } from 'vitest';
import * as engine from '@/lib/engine';
import { refusalOf, rulesOf } from './examples';

const { DEFAULT_PENALTY, startPartie, writeEntry, writeGame } = engine;

const partieOf = (rules, ...games) =>
  games.reduce(
    (partie, [side, points]) => writeEntry(partie, { kind: 'game', side, points }),
    startPartie(rulesOf(rules), 3),
  );

test('the deal passes to the left, so the sides take turns as the Vorhand’s team', () => {
  const first = writeGame(partieOf('standard'), { team: 0, points: 3 });
  expect([first.dealer, first.score, engine.scoreForGame(first)]).toEqual([0, [3, 0], [0, 3]]);
  expect(engine.SEATS.map((chair) => engine.seatOfChair(first, chair))).toEqual([3, 0, 1, 2]);
  expect(writeGame(first, { team: 0, points: 2 }).score).toEqual([3, 2]);
});

test('the first side at or past the target wins, and nothing more is written', () => {
  expect(partieOf('standard', [1, 10]).winner).toBeNull();
  expect(partieOf('standard', [1, 11]).winner).toBe(1);
  expect(partieOf('standard', [0, 10], [0, 3]).winner).toBe(0);
  expect(refusalOf(() => partieOf('standard', [1, 11], [0, 2]))).toBe('partie-over');
});

test.each([
  [{}, { score: [3, 2], dealer: 0 }],
  [{ then: 'next-dealer' }, { score: [3, 2], dealer: 1 }],
  [{ then: 'continue' }, { score: [3, 2], dealer: 0 }],
  [{ mode: 'deduct' }, { score: [1, 0] }],
  [{ mode: 'deduct', points: 5 }, { score: [0, 0] }],
  [{ points: 11 }, { winner: 1 }],
])('a penalty with %j', (change, expected) => {
  const penalty = { kind: 'penalty', offender: 0, ...DEFAULT_PENALTY, ...change };
  expect(writeEntry(partieOf('standard', [0, 3]), penalty)).toMatchObject(expected);
});

test.each([
  ['standard', { partien: [1, 1], leader: null }],
  ['tirol', { partien: [2, 1], leader: 0 }],
])('an evening under %s with a Schneider, a plain win and an unfinished Partie', (rules, tally) => {
  const played = [partieOf(rules, [0, 11]), partieOf(rules, [0, 2], [1, 11]), partieOf(rules, [1, 8])];
  expect(engine.tallyEvening(played)).toEqual(tally);
});

test.each([
  ['from 0:9', '1:9 0:11', 3],
  ['from 0:10, by way of 0:8', '1:8 1:2 0:5 0:6', 3],
  ['from 0:8, before the others are gespannt', '1:8 0:2 1:2 0:9', 1],
  ['from 2:9', '0:2 1:9 0:9', 1],
])('a Partie won %s (%s) counts %i where a Zruckschneider counts 3', (_, games, count) => {
  const partie = partieOf({ zruckschneider: 3 }, ...games.split(' ').map((game) => game.split(':').map(Number)));
  expect(engine.tallyEvening([partie]).partien).toEqual([count, 0]);
});
