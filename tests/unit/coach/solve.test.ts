import { expect, test } from 'vitest';
import { solve } from '@/lib/coach';
import * as engine from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { plainSearch } from '../../bench/plain-search';
import { mixedRules, randomPosition } from '../../bench/positions';
import { rulesOf } from '../engine/examples';

test('agrees with a plain search under presets and random rules, also mid-trick', () => {
  const ruleSets = mixedRules(60);
  for (let index = 0; index < 400; index++) {
    // Whole deals take the plain search longest, so they are few.
    const cards = index < 16 ? index % 4 : 4 + (index % 13);
    const game = randomPosition(ruleSets[index % ruleSets.length], `unit ${index}`, cards);
    expect(solve(game), `position ${index}`).toBe(plainSearch(game));
  }
});

test('agrees with it where a Linke answers only if it wins', () => {
  const rules = rulesOf({ base: 'suedtirol', kritische: ['HK'], follow: { linkeAllowed: 'if-winning' } });
  for (let index = 0; index < 150; index++) {
    const game = randomPosition(rules, `linke ${index}`, 4 + (index % 6));
    expect(solve(game), `position ${index}`).toBe(plainSearch(game));
  }
});

test('treats an open offer as held, and names the winner of a game given up', () => {
  const hands = ['HK S7 E7 H8 E9', 'HA HO HU H10 H9', 'SA SK SO SU S10', 'LA LK LO LU L10'].map(engine.parseCards);
  const after = (history) =>
    engine.startGame({ rules: PRESETS.standard, hands, announced: { schlag: 'O', trumpf: 'L' }, history });
  expect(solve(after(['1:raise']))).toBe(0);
  expect(solve(after(['1:raise', '0:go']))).toBe(1);
});
