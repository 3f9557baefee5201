import { fingerprintOf, same } from '@/lib/storage/same';
import type { Format, Store } from '@/lib/storage/store';
import type { Attempt } from '@/lib/learning/training/attempt';
import { line, type Line } from '@/lib/language';
import { readBackupFile, writeBackup } from './backup';
import { attemptsMissingFrom } from './merge';
import {
  STORE_NAMES,
  storeNamed,
  formatOf,
  mergeStore,
  perStore,
  type Belongings,
  type StoreName,
  type Stored,
  type Tally,
} from './stores';

export interface Device {
  storeOf: <Data>(format: Format<Data>) => Store<Data>;
  /** Null where the browser refuses. */
  loggedAttempts: () => Promise<Attempt[] | null>;
  logAttempts: (attempts: readonly Attempt[]) => Promise<boolean>;
}

/** What became of each part of a file. A part that was here already is in none of these. */
export type Outcome = Record<'imported' | 'twice' | 'left' | 'damaged' | 'unsaved', Tally>;

export interface Report {
  news?: Line[];
  problems?: Line[];
  outcome?: Outcome;
}

const storedOn = (device: Device): Stored => perStore((name) => device.storeOf(formatOf(name)).read());

export async function exportFrom(device: Device): Promise<{ text: string; report: Report }> {
  const attempts = await device.loggedAttempts();
  return {
    text: writeBackup({ stored: storedOn(device), attempts: attempts ?? [] }),
    report: { news: [line('backup.exported')], problems: attempts ? [] : [line('backup.exported-without-attempts')] },
  };
}

function gainOf<Name extends StoreName>(name: Name, before: Stored[Name], after: Stored[Name]): number | 'all' {
  const { records } = storeNamed(name);
  const known = new Set(records?.(before).map(fingerprintOf));
  return records?.(after).filter((record) => !known.has(fingerprintOf(record))).length || 'all';
}

export async function importInto(device: Device, backup: Blob): Promise<Report> {
  const read = await readBackupFile(backup);
  if ('fault' in read) return { problems: [line(`backup.fault.${read.fault}`), line('backup.unchanged')] };
  const { belongings: file, damaged } = read;
  const outcome: Outcome = { imported: {}, twice: {}, left: {}, damaged, unsaved: {} };

  const log = await device.loggedAttempts();
  const fresh = attemptsMissingFrom(log ?? [], file.attempts);
  const isLogged = fresh.length === 0 || (log !== null && (await device.logAttempts(fresh)));
  if (fresh.length > 0) outcome[isLogged ? 'imported' : 'unsaved'].attempts = fresh.length;

  // Nothing is awaited from here on, so nothing can be written between reading a store and merging into it.
  const here: Belongings = { stored: storedOn(device), attempts: log ?? [] };
  for (const name of STORE_NAMES) {
    const own = here.stored[name];
    const { data, twice, left } = mergeStore(name, here, file);
    if (left) outcome.left[name] = 'all';
    if (same(data, own)) continue;
    // Without the log, two summaries cannot be joined: attempts would be dropped, or counted again next time.
    const mustWait = name === 'training' && (log === null || !isLogged) && here.stored.training.attempts > 0;
    const isSaved = !mustWait && device.storeOf(formatOf(name)).replace(data);
    outcome[isSaved ? 'imported' : 'unsaved'][name] = gainOf(name, own, data);
    if (isSaved && twice) outcome.twice[name] = twice;
  }
  return { outcome };
}
