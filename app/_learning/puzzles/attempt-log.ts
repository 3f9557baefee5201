import { logAttempts } from '@/app/_platform/storage/attempt-database';
import { storeOf } from '@/app/_platform/storage/useStored';
import type { Attempt } from '@/lib/learning/training/attempt';
import { withAttempt } from '@/lib/learning/training/record-attempt';
import { TRAINING } from '@/lib/learning/training/training';

/** Updates the summary at once, and keeps the attempt itself in the log. */
export function saveAttempt(attempt: Attempt): void {
  storeOf(TRAINING).update((training) => withAttempt(training, attempt));
  void logAttempts([attempt]);
}
