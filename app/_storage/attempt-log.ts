import { clear, createStore, setMany, values, type UseStore } from 'idb-keyval';
import { openEnvelope } from '@/lib/storage/store';
import { ATTEMPT, keyOfAttempt, type Attempt } from '@/lib/training/attempt';
import { reportTrouble } from './useStored';

let opened: UseStore | undefined;
const log = (): UseStore => (opened ??= createStore('watten', 'attempts'));

/** The log only grows, and no page reads it but the backup. */
export async function logAttempts(attempts: readonly Attempt[]): Promise<void> {
  try {
    await setMany(
      attempts.map((data) => [keyOfAttempt(data), { version: ATTEMPT.version, data }]),
      log(),
    );
  } catch {
    reportTrouble('not-saved');
  }
}

/** What is damaged or newer stays in the log, untouched. */
export async function loggedAttempts(): Promise<Attempt[]> {
  try {
    return (await values(log()))
      .map((stored) => openEnvelope(ATTEMPT, stored))
      .flatMap((each) => ('data' in each ? each.data : []));
  } catch {
    return [];
  }
}

export const clearAttempts = (): Promise<void> => clear(log());
