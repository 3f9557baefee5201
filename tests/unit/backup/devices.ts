import { withDefaults } from '@/lib/engine';
import { readFileSync } from 'node:fs';
import { readBackup, writeBackup } from '@/lib/backup/backup';
import { STORE_NAMES, formatOf, perStore } from '@/lib/backup/stores';
import { importInto } from '@/lib/backup/transfer';
import { createStore } from '@/lib/storage/store';

// The fixtures are frozen: every later release must open them whole. Add new ones; never change these.
export const fixture = (name) => readFileSync(`tests/fixtures/formats/${name}.json`, 'utf8');
/** What a fixture opens as: all that it holds, and the default of each setting that came later. */
export const expectedFrom = (name) =>
  JSON.parse(fixture(name), (key, value) =>
    key === 'rules' && value.deck ? { ...value, ...withDefaults(value) } : value,
  );
export const { belongings: frozen } = readBackup(fixture('backup-1'));
export const empty = { stored: perStore((name) => formatOf(name).empty), attempts: [] };

/** A browser's storage in memory. `broken` may hold `shelf`, `log-read` and `log-write`. */
export function deviceWith({ stored, attempts }) {
  const [items, stores, log, broken] = [new Map(), new Map(), [...attempts], new Set()];
  const shelf = {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (broken.has('shelf')) throw new Error('The quota is used up');
      items.set(key, text);
    },
  };
  const open = (format) =>
    createStore(
      format,
      () => shelf,
      () => {},
    );
  for (const name of STORE_NAMES) open(formatOf(name)).update(() => stored[name]);
  const device = {
    broken,
    storeOf: (format) => stores.get(format.key) ?? stores.set(format.key, open(format)).get(format.key),
    loggedAttempts: async () => (broken.has('log-read') ? null : [...log]),
    logAttempts: async (fresh) => !broken.has('log-write') && log.push(...fresh) > 0,
    afterReload: () => ({ stored: perStore((name) => open(formatOf(name)).read()), attempts: [...log] }),
    take: async (file) => (await importInto(device, new Blob([writeBackup(file)]))).outcome,
  };
  return device;
}

export async function merged(own, file) {
  const device = deviceWith(own);
  const outcome = await device.take(file);
  return { ...device.afterReload(), outcome };
}
