import * as z from 'zod/mini';
import { TABLE_OPTIONS } from '@/lib/practice/options';
import { PRACTICE } from '@/lib/practice/record';
import { ACTIVE_RULES, chooseRuleSet } from '@/lib/storage/active-rules';
import { PROGRESS } from '@/lib/storage/progress';
import { RULE_SETS } from '@/lib/storage/rule-sets';
import { SETTINGS } from '@/lib/storage/settings';
import { openEnvelope, parseJson, type Format } from '@/lib/storage/store';
import { TAFEL } from '@/lib/tafel/evening';
import { ATTEMPT, type Attempt } from '@/lib/training/attempt';
import { TRAINING } from '@/lib/training/training';
import { mergeAttempts, mergeEvenings, mergePartie, mergeProgress, mergeRuleSets, mergeTraining } from './merge';

export const MAX_BACKUP_BYTES = 50 * 1024 * 1024;

const FORMATS = {
  progress: PROGRESS,
  rules: ACTIVE_RULES,
  ruleSets: RULE_SETS,
  settings: SETTINGS,
  training: TRAINING,
  tafel: TAFEL,
  practice: PRACTICE,
  tableOptions: TABLE_OPTIONS,
};

export type StoreName = keyof typeof FORMATS;
export type Stored = { [Name in StoreName]: (typeof FORMATS)[Name]['empty'] };
export const STORE_NAMES = Object.keys(FORMATS) as StoreName[];

/** Everything that a device holds. */
export interface Belongings {
  stored: Stored;
  attempts: Attempt[];
}

export function formatOf<Name extends StoreName>(name: Name): Format<Stored[Name]> {
  const formats: { [Each in StoreName]: Format<Stored[Each]> } = FORMATS;
  return formats[name];
}

export const perStore = (valueOf: <Name extends StoreName>(name: Name) => Stored[Name]): Stored =>
  Object.fromEntries(STORE_NAMES.map((name) => [name, valueOf(name)])) as Stored;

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

export type BackupFault = 'too-large' | 'not-a-backup' | 'cut-off' | 'newer';

/** A damaged part is counted and left out; the rest is read. */
export function readBackup(text: string): { belongings: Belongings; damaged: number } | { fault: BackupFault } {
  const json = parseJson(text.trim());
  const [head, body] = [headSchema.safeParse(json), bodySchema.safeParse(json)];
  if (head.success && head.data.version > VERSION) return { fault: 'newer' };
  if (!head.success || !body.success)
    return { fault: /"watten":\s*"backup"/.test(text.slice(0, 80)) ? 'cut-off' : 'not-a-backup' };

  const faults: string[] = [];
  const stored = perStore((name) => {
    const format = formatOf(name);
    const opened =
      format.key in body.data.stores ? openEnvelope(format, body.data.stores[format.key]) : { data: format.empty };
    if ('data' in opened) return opened.data;
    faults.push(opened.fault);
    return format.empty;
  });
  const opened = body.data.attempts.map((attempt) => openEnvelope(ATTEMPT, attempt));
  faults.push(...new Set(opened.flatMap((each) => ('fault' in each ? each.fault : []))));
  if (faults.includes('newer')) return { fault: 'newer' };
  return {
    belongings: { stored, attempts: opened.flatMap((each) => ('data' in each ? each.data : [])) },
    damaged: faults.length,
  };
}

/** Importing the same file again changes nothing. Preferences set on this device stay. */
export function mergeBelongings(
  { stored: own, attempts: ownAttempts }: Belongings,
  { stored: other, attempts: otherAttempts }: Belongings,
  now: number,
): Belongings {
  const attempts = mergeAttempts(ownAttempts, otherAttempts);
  const ruleSets = mergeRuleSets(own.ruleSets, other.ruleSets, now);
  const rules = own.rules.chosen ? own.rules : other.rules;
  const active = ruleSets.find(({ id }) => id === rules.id);
  const stored: Stored = {
    progress: mergeProgress(own.progress, other.progress),
    rules: active ? chooseRuleSet(active.id, active.set) : rules,
    ruleSets,
    settings: own.settings === SETTINGS.empty ? other.settings : own.settings,
    training: mergeTraining(own.training, other.training, attempts),
    tafel: mergeEvenings(own.tafel, other.tafel),
    practice: mergePartie(own.practice, other.practice),
    tableOptions: own.tableOptions === TABLE_OPTIONS.empty ? other.tableOptions : own.tableOptions,
  };
  return { stored, attempts };
}
