import { clear, createStore, setMany, values, type UseStore } from 'idb-keyval';
import { openEnvelope } from '@/lib/storage/store';
import { ATTEMPT, keyOfAttempt, type Attempt } from '@/lib/learning/training/attempt';
import { reportTrouble } from './useStored';

let opened: UseStore | undefined;
const log = (): UseStore => (opened ??= createStore('watten', 'attempts'));

/** The log only grows, and no page reads it but the backup. False if the browser refused. */
export async function logAttempts(attempts: readonly Attempt[]): Promise<boolean> {
  try {
    await setMany(
      attempts.map((data) => [keyOfAttempt(data), { version: ATTEMPT.version, data }]),
      log(),
    );
    return true;
  } catch {
    reportTrouble('not-saved');
    return false;
  }
}

/** What is damaged or newer stays in the log, untouched. Null if the browser refused. */
export async function loggedAttempts(): Promise<Attempt[] | null> {
  try {
    return (await values(log()))
      .map((stored) => openEnvelope(ATTEMPT, stored))
      .flatMap((each) => ('data' in each ? each.data : []));
  } catch {
    return null;
  }
}

export const clearAttempts = (): Promise<void> => clear(log());
