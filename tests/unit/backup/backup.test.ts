import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { ANALYSIS_LINK } from '@/lib/analysis/entry';
import { STORE_NAMES, formatOf, mergeBelongings, perStore, readBackup, writeBackup } from '@/lib/backup/backup';
import { PARTIE_LINK } from '@/lib/practice/record';
import { PUZZLE_LINK } from '@/lib/puzzles/link';
import { readLink } from '@/lib/storage/link';
import { createStore } from '@/lib/storage/store';
import { TAFEL, withLine } from '@/lib/tafel/evening';
import { withAttempt } from '@/lib/training/record';

// The fixtures are frozen: every later release must open them whole. Add new ones; never change these.
const fixture = (name) => readFileSync(`tests/fixtures/formats/${name}.json`, 'utf8');
const text = fixture('backup-1');
const { belongings: frozen } = readBackup(text);
const empty = { stored: perStore((name) => formatOf(name).empty), attempts: [] };
const changed = (stored, attempts = frozen.attempts) => ({ stored: { ...frozen.stored, ...stored }, attempts });
const edited = (edit) => {
  const json = JSON.parse(text);
  edit(json);
  return readBackup(JSON.stringify(json));
};

describe('format 1', () => {
  it.each(STORE_NAMES)('of %s opens whole', (name) => {
    const { key, empty } = formatOf(name);
    expect(frozen.stored[name]).toEqual(JSON.parse(text).stores[key].data);
    expect(frozen.stored[name]).not.toEqual(empty);
  });

  it.each(Object.entries({ analysis: ANALYSIS_LINK, puzzle: PUZZLE_LINK, partie: PARTIE_LINK }))(
    'of a link to %s opens whole',
    (name, format) => {
      const { link, data } = JSON.parse(fixture('links-1'))[name];
      expect(readLink(format, link)).toEqual({ data });
    },
  );
});

describe('a backup', () => {
  it('brings everything to a new device, and nothing twice', () => {
    expect(frozen.attempts).toHaveLength(2);
    const once = mergeBelongings(empty, readBackup(`\uFEFF${writeBackup(frozen)}\r\n`).belongings, 1);
    expect(once).toEqual(frozen);
    expect(mergeBelongings(once, frozen, 2)).toEqual(frozen);
  });

  it('merges what two devices did apart', () => {
    const {
      tafel: [evening],
      ruleSets: [entry],
      training,
    } = frozen.stored;
    const device = (side, name) => {
      const attempt = { ...frozen.attempts[0], puzzle: name, at: evening.updatedAt + 1e6 + side };
      return changed(
        {
          progress: { tasks: { [name]: 'solved', shared: side ? 'missed' : 'first-try' }, last: null },
          tafel: [{ ...withLine(evening, { kind: 'game', side, points: 2 }), updatedAt: evening.updatedAt + 1 + side }],
          ruleSets: [
            {
              ...entry,
              updatedAt: entry.updatedAt + 1 + side,
              draft: { ...entry.draft, name },
              set: { ...entry.set, name },
            },
          ],
          training: withAttempt(training, attempt),
        },
        [...frozen.attempts, attempt],
      );
    };
    const { stored } = mergeBelongings(device(0, 'phone'), device(1, 'laptop'), 5);
    expect(stored.progress.tasks).toEqual({ phone: 'solved', laptop: 'solved', shared: 'first-try' });
    expect(stored.tafel).toHaveLength(2);
    expect(stored.ruleSets.map(({ set, deletedAt }) => [set.name, deletedAt])).toEqual([
      ['laptop', undefined],
      ['phone', 5],
    ]);
    expect(stored.rules.name).toBe('laptop');
    expect(stored.training).toMatchObject({ attempts: 4, ratings: { rules: { count: 3 } }, best: { streak: 7 } });
    expect(mergeBelongings(frozen, device(0, 'phone'), 5).stored.tafel).toEqual(device(0, 'phone').stored.tafel);
  });

  it('keeps the ratings where the log has gaps', () => {
    expect(mergeBelongings(empty, changed({}, []), 1).stored.training).toEqual(frozen.stored.training);
  });

  it('is refused with its cause', () => {
    expect(readBackup('base: bayern')).toEqual({ fault: 'not-a-backup' });
    expect(readBackup(text.slice(0, 500))).toEqual({ fault: 'cut-off' });
    expect(edited((json) => (json.version = 2))).toEqual({ fault: 'newer' });
    expect(edited((json) => (json.stores['watten.tafel'].version = 2))).toEqual({ fault: 'newer' });
  });

  it('gives up only its damaged part', () => {
    const read = edited((json) => (json.stores['watten.progress'].data = 7));
    expect(read).toEqual({ damaged: 1, belongings: changed({ progress: empty.stored.progress }) });
  });
});

it('one damaged evening is set aside, and the others load', () => {
  const stored = JSON.stringify({ version: 1, data: [{ startedAt: 'never' }, ...frozen.stored.tafel] });
  const items = new Map([[TAFEL.key, stored]]);
  const shelf = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  const onTrouble = vi.fn();
  for (let opening = 0; opening < 2; opening++)
    expect(createStore(TAFEL, () => shelf, onTrouble).read()).toEqual(frozen.stored.tafel);
  expect(items.get(`${TAFEL.key}.damaged`)).toBe(stored);
  expect(onTrouble.mock.calls).toEqual([['set-aside']]);
});
