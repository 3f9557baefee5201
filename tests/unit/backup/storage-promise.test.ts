import { expect, test } from 'vitest';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { KEEPING, isWorthKeeping } from '@/lib/backup/storage-promise';
import { PROGRESS, withMark } from '@/lib/learning/lessons/progress';
import { addEntry, deleteEntry } from '@/lib/house/stores/rule-sets';
import { openEnvelope } from '@/lib/storage/store';

test('a first tap is not worth a warning, but real progress or an own rule set is', () => {
  const started = withMark(PROGRESS.empty, 'task', 'solved');
  const ruleSets = addEntry([], 'club', PRESET_SETS.bayern, 1);
  expect(isWorthKeeping(started, 0, deleteEntry(ruleSets, 'club', 2))).toBe(false);
  expect(isWorthKeeping(started, 19, [])).toBe(true);
  expect(isWorthKeeping(PROGRESS.empty, 0, ruleSets)).toBe(true);
});

test('format 1 opens whole', () => {
  const data = { promised: false, told: true };
  expect(openEnvelope(KEEPING, { version: 1, data })).toEqual({ data });
});
