import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameValues, openingStake } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { openEnvelope } from '@/lib/storage/store';
import {
  TAFEL_RECENT,
  atNextPartie,
  edited,
  openTafel,
  resumed,
  undone,
  valued,
  withNewEvening,
  written,
} from '@/lib/play/tafel/actions';
import { MOST_POINTS, TAFEL, corrected, currentPartie, withAddedLine, withLine } from '@/lib/play/tafel/evening';
import { expectedFrom } from '../../backup/devices';

const game = (side, points) => ({ kind: 'game', side, points });
const penalty = (then) => ({ kind: 'penalty', offence: 'Reden', offender: 0, points: 2, mode: 'credit', then });
const clean = openTafel([], TAFEL_RECENT.empty, PRESET_SETS.standard);
const stored = (format, data) => format.schema.parse(JSON.parse(JSON.stringify(data)));
const reloaded = ({ past, evening, recent }) =>
  openTafel(stored(TAFEL, [...past, evening]), stored(TAFEL_RECENT, recent), PRESET_SETS.standard);
const named = (state, name, now, field) =>
  edited(state, 'name', (evening) => ({ ...evening, teams: [name, ''] }), now, field);

const ACTS = [
  (state, n, now) => written(state, game(n % 2, 2 + n), now),
  (state, n, now) => written(state, penalty(n % 2 ? 'continue' : 'redeal'), now),
  (state, n, now) => atNextPartie(state, now),
  (state, n, now) => edited(state, 'correction', (each) => corrected(each, { partie: 0, line: 0 }, game(1, n)), now),
  (state, n, now) => edited(state, 'strike-out', (each) => corrected(each, { partie: 0, line: 0 }, null), now),
  (state, n, now) => edited(state, 'addition', (each) => withAddedLine(each, 0, game(0, 2)), now),
  (state, n, now) => named(state, `Team ${n}`, now),
  (state, n, now) => withNewEvening(state, now),
  (state, n, now) =>
    state.past.length > 0 ? resumed(state, state.past[n % state.past.length]) : withNewEvening(state, now),
];

test('undo takes back each action in turn, whatever it was, across reloads', () => {
  const entered = (evening) => JSON.stringify({ ...evening, updatedAt: 0 });
  const seen = ({ evening, past }) => [entered(evening), past.map(entered).sort()];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...ACTS), fc.nat(9)), { maxLength: 20, size: 'max' }), (acts) => {
      const states = [reloaded(clean)];
      for (const [act, n] of acts) states.push(reloaded(act(states.at(-1), n, states.length)));
      let state = states.pop();
      for (const earlier of states.reverse())
        expect(seen((state = reloaded(undone(state, 99))))).toEqual(seen(earlier));
      expect(undone(state, 99)).toEqual(state);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('the letters of one name are one action', () => {
  const typed = ['B', 'Be', 'Berg'].reduce((state, name, index) => named(state, name, index + 1, 'team-0'), clean);
  expect(undone(typed, 0)).toEqual(clean);
});

test('a raised value lasts as long as its game, and comes back with an undo', () => {
  const raised = reloaded(valued(written(clean, game(0, 2), 1), 5));
  const ends = [written(raised, game(0, 5), 2), written(raised, penalty('redeal'), 2), withNewEvening(raised, 2)];
  expect(ends.map(({ recent }) => recent.raisedTo)).toEqual([null, null, null]);
  expect(ends.map((state) => undone(state, 99).recent.raisedTo)).toEqual([5, 5, 5]);
  expect(written(raised, penalty('continue'), 2).recent.raisedTo).toBe(5);
});

test('undo takes back a raised value, and leaves the game before it', () => {
  const before = written(clean, game(0, 2), 1);
  expect(undone(reloaded([3, 4, 5].reduce(valued, before)), 1)).toEqual(before);
});

test('a past evening is resumed at its score, and the one it replaces is kept', () => {
  const second = written(withNewEvening(written(clean, game(0, 4), 1), 2), game(1, 3), 3);
  const { evening, past } = resumed(second, second.past[0]);
  expect([evening, ...past].map((each) => currentPartie(each).score)).toEqual([
    [4, 0],
    [0, 3],
  ]);
});

test('undo never takes away lines that an import brought', () => {
  const { evening, recent } = written(clean, game(0, 2), 1);
  const carriedOn = { ...withLine(evening, game(1, 2)), updatedAt: 2 };
  expect(undone(openTafel([carriedOn], recent, PRESET_SETS.standard), 3).evening).toEqual(carriedOn);
});

test.each([
  ['bayern', [13, 13], { least: 2, usual: 2, most: 2 }],
  ['bayern', [13, 5], { least: 2, usual: 3, most: 3 }],
  ['standard', [9, 0], { least: 3, usual: 3, most: 3 }],
  ['standard', [0, 0], { least: 2, usual: 2, most: MOST_POINTS }],
])('under %s at %j the Tafel offers %j', (preset, score, values) => {
  expect(gameValues(openingStake(PRESETS[preset], score), MOST_POINTS)).toEqual(values);
});

test('a Maschine can be written where the game is fixed at more', () => {
  expect(gameValues(openingStake({ ...PRESETS.standard, maschine: true }, [9, 0]), MOST_POINTS).least).toBe(2);
});

test('format 1 of the recent actions opens whole', () => {
  const sample = expectedFrom('tafel-recent-1');
  expect(openEnvelope(TAFEL_RECENT, sample)).toEqual({ data: sample.data });
});
