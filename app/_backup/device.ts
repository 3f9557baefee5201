import { download } from '@/app/_shell/download';
import { clearAttempts, logAttempts, loggedAttempts } from '@/app/_storage/attempt-log';
import { storeOf } from '@/app/_storage/useStored';
import {
  MAX_BACKUP_BYTES,
  STORE_NAMES,
  formatOf,
  mergeBelongings,
  perStore,
  readBackup,
  writeBackup,
  type Belongings,
} from '@/lib/backup/backup';
import { line, type Line } from '@/lib/words';

export interface Report {
  ok: boolean;
  lines: Line[];
}

async function belongings(): Promise<Belongings> {
  const attempts = await loggedAttempts();
  return { attempts, stored: perStore((name) => storeOf(formatOf(name)).read()) };
}

export async function exportAll(): Promise<Report> {
  download(`watten-${new Date().toISOString().slice(0, 10)}.json`, 'application/json', writeBackup(await belongings()));
  return { ok: true, lines: [line('backup.exported')] };
}

export async function importAll(file: File): Promise<Report> {
  const read = file.size > MAX_BACKUP_BYTES ? ({ fault: 'too-large' } as const) : readBackup(await file.text());
  if ('fault' in read) return { ok: false, lines: [line(`backup.fault.${read.fault}`), line('backup.unchanged')] };
  const { stored, attempts } = read.belongings;
  const merged = mergeBelongings(await belongings(), read.belongings, Date.now()).stored;
  for (const name of STORE_NAMES) storeOf(formatOf(name)).update(() => merged[name]);
  await logAttempts(attempts);
  const counts = {
    tasks: Object.keys(stored.progress.tasks).length,
    attempts: attempts.length,
    ruleSets: stored.ruleSets.length,
    evenings: stored.tafel.length,
  };
  const leftPartie = stored.practice !== null && merged.practice?.startedAt !== stored.practice.startedAt;
  return {
    ok: true,
    lines: [
      line('backup.imported', counts),
      ...(leftPartie ? [line('backup.partie-kept')] : []),
      ...(read.damaged > 0 ? [line('backup.damaged', { count: read.damaged })] : []),
    ],
  };
}

export async function resetAll(): Promise<Report> {
  // Records that were set aside go too.
  for (const key of Object.keys(localStorage)) if (key.startsWith('watten.')) localStorage.removeItem(key);
  window.dispatchEvent(new Event('storage'));
  await clearAttempts();
  return { ok: true, lines: [line('backup.was-reset')] };
}
