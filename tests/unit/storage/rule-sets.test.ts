import { expect, test } from 'vitest';
import { decide } from '@/lib/house/drafting';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { chooseRuleSet } from '@/lib/storage/active-rules';
import * as sets from '@/lib/storage/rule-sets';
import { openEnvelope } from '@/lib/storage/store';

const DAY = 86_400_000;
const club = { ...PRESET_SETS.tirol, name: 'Liga' };
const one = sets.addEntry([], 'a', club, 0);
const reloaded = (data) => openEnvelope(sets.RULE_SETS, JSON.parse(JSON.stringify({ version: 1, data }))).data;

test('a contradictory draft survives a reload beside its last playable state', () => {
  const [entry] = reloaded(sets.editEntry(one, 'a', (draft) => decide(draft, 'announce', 'blind'), 5));
  expect(entry).toMatchObject({ updatedAt: 5, draft: { rules: { announce: 'blind' } }, set: club });
});

test('blank rows stay in the draft and out of the set', () => {
  const blanks = {
    clauses: [{ text: ' ', replaces: 'target' }],
    signals: [{ sign: '', means: '' }],
    names: { laub: '' },
  };
  const [entry] = sets.editEntry(one, 'a', (draft) => ({ ...draft, ...blanks }), 1);
  expect(entry.draft).toMatchObject(blanks);
  expect(entry.set).toEqual(club);
});

test('a deleted set can be restored until it expires', () => {
  const deleted = reloaded(sets.deleteEntry(one, 'a', 0));
  expect(sets.keptEntries(deleted)).toEqual([]);
  expect(sets.keptEntries(sets.restoreEntry(deleted, 'a'))).toEqual(one);
  expect(sets.binnedEntries(sets.addEntry(deleted, 'b', club, 29 * DAY))).toHaveLength(1);
  expect(sets.binnedEntries(sets.addEntry(deleted, 'b', club, 31 * DAY))).toHaveLength(0);
});

test('saving the active copy leaves its device fields behind', () => {
  expect(sets.addEntry([], 'b', chooseRuleSet('a', club), 0)[0].set).toEqual(club);
});

test('sets are equal whatever their date, but not with other words or no penalties', () => {
  expect(sets.sameRuleSet(club, { ...club, date: '2026-01-01' })).toBe(true);
  expect(sets.sameRuleSet(club, { ...club, names: { laub: 'Gras' } })).toBe(false);
  expect(sets.sameRuleSet(club, { ...club, penalties: [] })).toBe(false);
});
