import { createStore, set } from 'idb-keyval';
import { reportTrouble, storeOf } from '@/app/_storage/useStored';
import { ATTEMPT, keyOfAttempt, type Attempt } from '@/lib/training/attempt';
import { withAttempt } from '@/lib/training/record';
import { TRAINING } from '@/lib/training/training';

/** Updates the summary at once, and keeps the attempt itself in a log that no page has to read. */
export function saveAttempt(attempt: Attempt): void {
  storeOf(TRAINING).update((training) => withAttempt(training, attempt));
  const log = async (): Promise<void> =>
    set(keyOfAttempt(attempt), { version: ATTEMPT.version, data: attempt }, createStore('watten', 'attempts'));
  log().catch(() => reportTrouble('not-saved'));
}
