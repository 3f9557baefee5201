import { storeOf } from '@/app/_storage/useStored';
import { saveAttempt } from '@/app/_trainer/attempt-log';
import type { Opponent } from '@/lib/coach/types';
import type { Judged } from '@/lib/review/decisions';
import { attemptFrom } from '@/lib/review/mistakes';
import { TRAINING, hasSeen } from '@/lib/training/training';

/** Adds a mistake to the trainer's reviews, unless it was added before. */
export function queueMistake(decision: Judged, opponent: Opponent): void {
  const attempt = attemptFrom(decision, opponent, Date.now());
  if (!hasSeen(storeOf(TRAINING).read(), attempt.puzzle)) saveAttempt(attempt);
}
