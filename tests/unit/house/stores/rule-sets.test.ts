import { expect, test } from 'vitest';
import { decide } from '@/lib/house/drafting';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { chooseRuleSet } from '@/lib/house/stores/active-rules';
import * as sets from '@/lib/house/stores/rule-sets';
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

test('a set that was stored with control characters opens without them', () => {
  const set = { ...club, name: 'Li\x1bga\0' };
  expect(reloaded([{ id: 'a', updatedAt: 0, draft: set, set }])).toEqual(one);
});

test('a new version would replace the active set of its name, else the latest, and nothing if it is here already', () => {
  const version = (date, text) => ({ ...club, date, clauses: [{ text }] });
  const both = sets.addEntry(
    sets.addEntry([], 'new', version('2026-05-01', 'b'), 0),
    'old',
    version('2026-01-01', 'a'),
    1,
  );
  const replaced = (set, active, entries = both) => sets.namesakeOf(entries, set, active)?.id;
  const third = { ...version('2026-06-01', 'c'), name: 'LIGA' };
  expect([replaced(third, 'old'), replaced(third, null)]).toEqual(['old', 'new']);
  expect(replaced(third, null, sets.deleteEntry(both, 'new', 2))).toBe('old');
  expect(replaced({ ...third, name: 'Andere' }, 'old')).toBeUndefined();
  expect(replaced(version('2026-06-01', 'a'), 'new')).toBeUndefined();
});

test('two versions of one name and one day are told apart', () => {
  const set = { ...club, date: '2026-03-05' };
  const single = sets.addEntry([], 'a', set, 0);
  expect(sets.versionOf(single[0], single, 'de')).toBe('5. März 2026');
  const twins = sets.addEntry(single, 'b', set, 60_000);
  expect(new Set(twins.map((entry) => sets.versionOf(entry, twins, 'de'))).size).toBe(2);
});
