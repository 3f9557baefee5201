import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdThresholds, partieChance } from '@/lib/coach';
import { checkRules, withSetting } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { anyRules } from '../engine/arbitraries';

test.each([2, 3, 4])('far from the target, holding a raise from %i pays from the plain chance', (value) => {
  const rules = checkRules({ ...PRESETS.standard, target: 31 });
  expect(holdThresholds(rules, { value })[0][0]).toBeCloseTo(1 / (2 * (value + 1)), 1.7);
});

test('there is no threshold where nobody may bid, and it is 0 where giving up loses the Partie', () => {
  expect(holdThresholds(PRESETS.standard)[9][0]).toBeNull();
  expect(holdThresholds(PRESETS.standard, { value: 3 })[0][8]).toBe(0);
  expect(holdThresholds(PRESETS.bayern, { team: 1 })[13][0]).toBeGreaterThan(0);
});

test('holding a jump needs more than holding "Drei", and only a team far enough ahead is asked', () => {
  const rules = checkRules(withSetting({ ...PRESETS.standard, target: 31 }, 'bidding.jumpToFour', 4));
  const [jump, raise] = ['jump', 2].map((value) => holdThresholds(rules, { value }));
  expect(jump[4][0]).toBeCloseTo(1 / 4, 1);
  expect(jump[4][0]).toBeGreaterThan(raise[4][0] + 0.05);
  expect([jump[3][0], jump[0][4]]).toEqual([null, null]);
});

test('a gespannt team that would lose the Partie by going plays for it, with an even chance', () => {
  const rules = checkRules({ ...PRESETS.bayern, gespannt: { ...PRESETS.bayern.gespannt, value: 4, goPays: 3 } });
  expect(partieChance(rules, [13, 12], 0)).toBeCloseTo(0.5, 1);
  expect(partieChance(rules, [12, 13], 0)).toBeCloseTo(0.5, 1);
});

test('under any rules the chances are open, add up, and favour a clear leader', () => {
  for (const rules of fc.sample(anyRules, { seed: 4, numRuns: 20 })) {
    const level = partieChance(rules, [0, 0], 0);
    expect(level + partieChance(rules, [0, 0], 1)).toBeCloseTo(1, 12);
    expect(Math.abs(level - 0.5)).toBeLessThan(0.1);
    expect(partieChance(rules, [rules.target - 1, 0], 0)).toSatisfy((chance) => chance > level && chance < 1);
  }
});
