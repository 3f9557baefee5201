import { describe, expect, it, vi } from 'vitest';
import { ANALYSIS_LINK } from '@/lib/play/analysis/entered-position';
import { readBackup, readBackupFile, writeBackup } from '@/lib/backup/backup';
import { STORE_NAMES, formatOf } from '@/lib/backup/stores';
import { exportFrom, importInto } from '@/lib/backup/transfer';
import { PARTIE_LINK } from '@/lib/play/practice/record';
import { PUZZLE_LINK } from '@/lib/learning/puzzles/link';
import { readLink } from '@/lib/storage/link';
import { createStore } from '@/lib/storage/store';
import { TAFEL, withLine } from '@/lib/play/tafel/evening';
import { withAttempt } from '@/lib/learning/training/record-attempt';
import { deviceWith, empty, expectedFrom, fixture, frozen, merged } from './devices';

const text = fixture('backup-1');
const NOTHING = { imported: {}, twice: {}, left: {}, damaged: {}, unsaved: {} };
const changed = (stored, attempts = frozen.attempts) => ({ stored: { ...frozen.stored, ...stored }, attempts });
const edited = (edit) => {
  const json = JSON.parse(text);
  edit(json);
  return readBackup(JSON.stringify(json));
};

describe('format 1', () => {
  it.each(STORE_NAMES.filter((name) => !['partien', 'errorCosts', 'tournaments'].includes(name)))(
    'of %s opens whole',
    (name) => {
      const { key, empty } = formatOf(name);
      expect(frozen.stored[name]).toEqual(expectedFrom('backup-1').stores[key].data);
      expect(frozen.stored[name]).not.toEqual(empty);
    },
  );

  it('of the list of Partien opens whole', () => {
    const stored = expectedFrom('partien-1');
    expect(edited(({ stores }) => (stores['watten.partien'] = stored)).belongings.stored.partien).toEqual(stored.data);
  });

  it.each(Object.entries({ analysis: ANALYSIS_LINK, puzzle: PUZZLE_LINK, partie: PARTIE_LINK }))(
    'of a link to %s opens whole',
    (name, format) => {
      const { link, data } = expectedFrom('links-1')[name];
      expect(readLink(format, link)).toEqual({ data });
    },
  );
});

it('a hidden style, the partner’s style and the costs of errors open whole and reach a new device', async () => {
  const { stores } = expectedFrom('backup-table-2');
  const { stored, outcome } = await merged(empty, readBackup(fixture('backup-table-2')).belongings);
  for (const name of ['practice', 'partien', 'tableOptions', 'errorCosts'])
    expect(stored[name]).toEqual(stores[formatOf(name).key].data);
  expect(outcome.imported.errorCosts).toBe(1);
});

describe('a backup', () => {
  it('brings everything to a new device, and nothing twice', async () => {
    const device = deviceWith(empty);
    const { outcome } = await importInto(device, new Blob([`\uFEFF${writeBackup(frozen)}\r\n`]));
    expect(outcome.imported).toMatchObject({ progress: 2, attempts: 2, ruleSets: 1, tafel: 1, practice: 'all' });
    expect(device.afterReload()).toEqual(frozen);
    expect(await device.take(frozen)).toEqual(NOTHING);
    expect(device.afterReload()).toEqual(frozen);
  });

  it('merges what two devices did apart', async () => {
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
    const { stored, outcome } = await merged(device(0, 'phone'), device(1, 'laptop'));
    expect(outcome.twice).toEqual({ ruleSets: 1, tafel: 1 });
    expect(stored.progress.tasks).toEqual({ phone: 'solved', laptop: 'solved', shared: 'first-try' });
    expect(stored.tafel).toHaveLength(2);
    expect(stored.ruleSets.map(({ set, deletedAt }) => [set.name, deletedAt])).toEqual([
      ['phone', undefined],
      ['laptop', undefined],
    ]);
    expect(stored.rules).toEqual(frozen.stored.rules);
    expect(stored.training).toMatchObject({ attempts: 4, ratings: { rules: { count: 3 } }, best: { streak: 7 } });
    expect((await merged(frozen, device(0, 'phone'))).stored.tafel).toEqual(device(0, 'phone').stored.tafel);
  });

  it('keeps the ratings where the log has gaps', async () => {
    expect((await merged(empty, changed({}, []))).stored.training).toEqual(frozen.stored.training);
    const attempts = ['a', 'b', 'c'].map((puzzle) => ({ ...frozen.attempts[0], at: 18e11, puzzle }));
    const file = changed({ training: attempts.reduce(withAttempt, empty.stored.training) }, attempts);
    expect((await merged(changed({}, []), file)).stored.training.attempts).toBe(5);
  });

  it('brings back a deleted rule set', async () => {
    const binned = changed({ ruleSets: [{ ...frozen.stored.ruleSets[0], deletedAt: 5 }] });
    const { stored, outcome } = await merged(binned, frozen);
    expect([stored.ruleSets, outcome.imported]).toEqual([frozen.stored.ruleSets, { ruleSets: 1 }]);
  });

  it('reports what a full or failing storage did not take, and delivers it later', async () => {
    const device = deviceWith(empty);
    device.broken.add('shelf').add('log-write');
    for (let round = 0; round < 2; round++) {
      const { imported, unsaved } = await device.take(frozen);
      expect(imported).toEqual({});
      expect(unsaved).toMatchObject({ ruleSets: 1, tafel: 1, attempts: 2 });
    }
    device.broken.clear();
    expect((await device.take(frozen)).unsaved).toEqual({});
    expect(device.afterReload()).toEqual(frozen);
  });

  it('leaves the ratings alone while the log cannot be read, and says that an export lacks it', async () => {
    const device = deviceWith(frozen);
    device.broken.add('log-read');
    const attempts = ['a', 'b', 'c'].map((puzzle) => ({ ...frozen.attempts[0], at: 18e11, puzzle }));
    const file = changed({ training: attempts.reduce(withAttempt, empty.stored.training) }, attempts);
    expect((await device.take(file)).unsaved).toEqual({ attempts: 3, training: 'all' });
    expect(device.afterReload()).toEqual(frozen);
    const { text, report } = await exportFrom(device);
    expect(readBackup(text).belongings).toEqual(changed({}, []));
    expect(report.problems).toMatchObject([{ key: 'backup.exported-without-attempts' }]);
  });

  it('is refused when it was saved again as Latin-1', async () => {
    expect(await readBackupFile(new Blob([Buffer.from(writeBackup(frozen), 'latin1')]))).toEqual({ fault: 'not-utf8' });
  });

  it('is refused with its cause', () => {
    expect(readBackup('base: bayern')).toEqual({ fault: 'not-a-backup' });
    expect(readBackup(text.slice(0, 500))).toEqual({ fault: 'cut-off' });
    expect(edited((json) => (json.version = 2))).toEqual({ fault: 'newer' });
    expect(edited((json) => (json.stores['watten.tafel'].version = 3))).toEqual({ fault: 'newer' });
  });

  it('gives up only its damaged part', () => {
    const read = edited((json) => (json.stores['watten.progress'].data = 7));
    expect(read).toEqual({ damaged: { progress: 'all' }, belongings: changed({ progress: empty.stored.progress }) });
  });

  it('gives up only its damaged records, such as one with an absurd time', () => {
    const read = edited(({ stores, attempts }) => {
      const [evenings, ruleSets] = [stores['watten.tafel'].data, stores['watten.rule-sets'].data];
      evenings.unshift({ ...evenings[0], startedAt: 1e17 }, { ...evenings[0], firstDealer: 9 });
      ruleSets.push({ ...ruleSets[0], id: 'other', updatedAt: -1 });
      stores['watten.progress'].data.tasks.odd = 'perhaps';
      stores['watten.training'].data.reviews.push({ theme: 'none' });
      attempts.push({ version: 1, data: { ...attempts[0].data, at: 1e17 } });
    });
    expect(read).toEqual({
      belongings: frozen,
      damaged: { tafel: 2, ruleSets: 1, progress: 1, training: 1, attempts: 1 },
    });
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
