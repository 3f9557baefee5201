import { expect, test } from 'vitest';
import { applies } from '@/lib/house/settings/applies';
import { conflictsOf, decide, leaveToPreset, nearestRules, rebase } from '@/lib/house/drafting';
import { PRESETS } from '@/lib/house/settings/presets';
import { PRESET_SETS } from '@/lib/house/rule-set';

test('confirming the preset is a decision, and can be taken back', () => {
  const confirmed = decide(PRESET_SETS.bayern, 'target', 15);
  expect(confirmed).toEqual({ ...PRESET_SETS.bayern, decided: ['target'] });
  expect(leaveToPreset(decide(confirmed, 'target', 13), 'target')).toEqual(PRESET_SETS.bayern);
});

test('another preset keeps the decisions and brings the rest', () => {
  const moved = rebase(decide(PRESET_SETS.bayern, 'target', 13), 'tirol');
  expect(moved).toMatchObject({ base: 'tirol', decided: ['target'], rules: { ...PRESETS.tirol, target: 13 } });
});

test.each([
  ['tirol-kritisch', 'deck', 32],
  ['bayern', 'kritische', ['HK', 'H6']],
  ['bayern', 'kritische', ['HK', 'HK']],
  ['tirol', 'announce', 'blind'],
  ['suedtirol', 'bidding.max', 3],
])('%s with %s %j is explained at visible questions, and each remedy settles it', (preset, key, value) => {
  const draft = decide(PRESET_SETS[preset], key, value);
  const [{ keys, remedies }] = conflictsOf(draft.rules);
  expect(keys).toContain(key);
  expect(keys.every((each) => applies(draft.rules, each))).toBe(true);
  for (const remedy of remedies) expect(conflictsOf(decide(draft, remedy.key, remedy.value).rules)).toEqual([]);
  expect(conflictsOf(nearestRules(draft.rules))).toEqual([]);
});
