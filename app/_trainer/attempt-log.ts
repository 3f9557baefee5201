import { logAttempts } from '@/app/_storage/attempt-log';
import { storeOf } from '@/app/_storage/useStored';
import type { Attempt } from '@/lib/training/attempt';
import { withAttempt } from '@/lib/training/record';
import { TRAINING } from '@/lib/training/training';

/** Updates the summary at once, and keeps the attempt itself in the log. */
export function saveAttempt(attempt: Attempt): void {
  storeOf(TRAINING).update((training) => withAttempt(training, attempt));
  void logAttempts([attempt]);
}
