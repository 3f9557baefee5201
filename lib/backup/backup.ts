import * as z from 'zod/mini';
import { openEnvelope, parseJson, salvage } from '@/lib/storage/store';
import { ATTEMPT } from '@/lib/learning/training/attempt';
import { STORE_NAMES, formatOf, perStore, type Belongings, type Tally } from './stores';

const MAX_BACKUP_BYTES = 50 * 1024 * 1024;

const VERSION = 1;
const headSchema = z.object({ watten: z.literal('backup'), version: z.int() });
const bodySchema = z.object({ stores: z.record(z.string(), z.unknown()), attempts: z.array(z.unknown()) });

/** Each part keeps its own version, so that it is migrated like a store. */
export function writeBackup({ stored, attempts }: Belongings): string {
  return JSON.stringify({
    watten: 'backup',
    version: VERSION,
    stores: Object.fromEntries(
      STORE_NAMES.map((name) => [formatOf(name).key, { version: formatOf(name).version, data: stored[name] }]),
    ),
    attempts: attempts.map((data) => ({ version: ATTEMPT.version, data })),
  });
}

export type BackupFault = 'too-large' | 'not-utf8' | 'not-a-backup' | 'cut-off' | 'newer';
export type ReadBackup = { belongings: Belongings; damaged: Tally } | { fault: BackupFault };

/** A damaged record is counted and left out; the rest is read. */
export function readBackup(text: string): ReadBackup {
  const json = parseJson(text.trim());
  const [head, body] = [headSchema.safeParse(json), bodySchema.safeParse(json)];
  if (head.success && head.data.version > VERSION) return { fault: 'newer' };
  if (!head.success || !body.success)
    return { fault: /"watten":\s*"backup"/.test(text.slice(0, 80)) ? 'cut-off' : 'not-a-backup' };

  const damaged: Tally = {};
  const opened = body.data.attempts.map((attempt) => openEnvelope(ATTEMPT, attempt));
  const faults = opened.flatMap((each) => ('fault' in each ? each.fault : []));
  if (faults.length > 0) damaged.attempts = faults.length;
  const stored = perStore((name) => {
    const format = formatOf(name);
    if (!(format.key in body.data.stores)) return format.empty;
    const whole = openEnvelope(format, body.data.stores[format.key]);
    if ('data' in whole) return whole.data;
    faults.push(whole.fault);
    const rest = salvage(format, body.data.stores[format.key]);
    damaged[name] = rest?.lost ?? 'all';
    return rest?.data ?? format.empty;
  });
  if (faults.includes('newer')) return { fault: 'newer' };
  return { belongings: { stored, attempts: opened.flatMap((each) => ('data' in each ? each.data : [])) }, damaged };
}

export async function readBackupFile(file: Blob): Promise<ReadBackup> {
  if (file.size > MAX_BACKUP_BYTES) return { fault: 'too-large' };
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return { fault: 'not-utf8' };
  }
  return readBackup(text);
}
