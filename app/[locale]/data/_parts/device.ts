import { download } from '@/app/_platform/browser/download';
import { clearAttempts, logAttempts, loggedAttempts } from '@/app/_platform/storage/attempt-database';
import { storeOf } from '@/app/_platform/storage/useStored';
import { exportFrom, importInto, type Device, type Report } from '@/lib/backup/transfer';
import { line } from '@/lib/language';

const BROWSER: Device = { storeOf, loggedAttempts, logAttempts };

export async function exportAll(): Promise<Report> {
  const { text, report } = await exportFrom(BROWSER);
  download(`watten-${new Date().toISOString().slice(0, 10)}.json`, 'application/json', text);
  return report;
}

export const importAll = (file: File): Promise<Report> => importInto(BROWSER, file);

export async function resetAll(): Promise<Report> {
  // Records that were set aside go too.
  for (const shelf of [localStorage, sessionStorage])
    for (const key of Object.keys(shelf)) if (key.startsWith('watten.')) shelf.removeItem(key);
  window.dispatchEvent(new Event('storage'));
  await clearAttempts();
  return { news: [line('backup.was-reset')] };
}
