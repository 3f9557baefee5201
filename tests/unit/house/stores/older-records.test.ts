import { expect, test } from 'vitest';
import { SETTINGS, SETTING_KEYS, withSetting } from '@/lib/engine';
import { LIMITS, PRESET_SETS, RULES_LINK } from '@/lib/house/rule-set';
import { PRESETS } from '@/lib/house/settings/presets';
import { ACTIVE_RULES, chooseRuleSet } from '@/lib/house/stores/active-rules';
import { RULE_SETS } from '@/lib/house/stores/rule-sets';
import { puzzleId } from '@/lib/learning/puzzles/id';
import { readLink, writeLink } from '@/lib/storage/link';
import { rulesSchema } from '@/lib/storage/rules-schema';
import { openEnvelope } from '@/lib/storage/store';

const stored = (format, data) => openEnvelope(format, JSON.parse(JSON.stringify({ version: 1, data }))).data;
const entriesOf = (set) => [{ id: 'a', updatedAt: 0, draft: set, set }];
const setWith = (key, value) => ({ ...PRESET_SETS.tirol, rules: withSetting(PRESETS.tirol, key, value) });

test.each(SETTING_KEYS)('a record or a link that lacks %s takes its default', (key) => {
  const [old, whole] = [setWith(key, undefined), setWith(key, SETTINGS[key].default)];
  expect(readLink(RULES_LINK, writeLink(RULES_LINK, old))).toEqual({ data: whole });
  expect(stored(RULE_SETS, entriesOf(old))).toEqual(entriesOf(whole));
  expect(stored(ACTIVE_RULES, chooseRuleSet('a', old))).toEqual(chooseRuleSet('a', whole));
});

test('a whole group may be missing, and the keys come out in one order', () =>
  expect(JSON.stringify(rulesSchema.parse({ target: 11, follow: { who: 'all' }, deck: 33 }))).toBe(
    JSON.stringify(PRESETS.standard),
  ));

test.each([
  { target: null },
  { target: 4 },
  { follow: { who: 'some' } },
  { follow: { whom: 'all' } },
  { follow: true },
])('%j is damage, not a gap', (rules) => expect(rulesSchema.safeParse(rules).success).toBe(false));

test('a stored set opens whole even if it is too large for a link', () => {
  const clauses = Array(LIMITS.rows + 1).fill({ text: 'Erst mischen.' });
  const entries = entriesOf({ ...PRESET_SETS.tirol, name: 'a'.repeat(LIMITS.letters + 1), clauses });
  expect(stored(RULE_SETS, entries)).toEqual(entries);
});

// Progress is kept by these ids, so a new setting must not change them.
test('a puzzle keeps its id', () =>
  expect(puzzleId({ kind: 'IsGespannt', rules: PRESETS.bayern, score: [13, 9], ask: 'who' })).toBe('w04ofxgkw6'));
