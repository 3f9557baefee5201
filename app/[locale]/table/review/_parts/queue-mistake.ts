import { storeOf } from '@/app/_platform/storage/useStored';
import { saveAttempt } from '@/app/_learning/puzzles/attempt-log';
import type { Opponent } from '@/lib/coach/types';
import type { Judged } from '@/lib/play/review/decisions';
import { attemptFrom } from '@/lib/play/review/mistakes';
import { TRAINING, hasSeen } from '@/lib/learning/training/training';

/** Adds a mistake to the trainer's reviews, unless it was added before. */
export function queueMistake(decision: Judged, opponent: Opponent): void {
  const attempt = attemptFrom(decision, opponent, Date.now());
  if (!hasSeen(storeOf(TRAINING).read(), attempt.puzzle)) saveAttempt(attempt);
}
