import { useEffect, useState } from 'react';
import { runJob } from '@/app/_coach/client';
import type { PartieRecord } from '@/lib/practice/record';
import type { GameReview } from '@/lib/review/review-game';

export interface Reviews {
  done: Partial<Record<number, GameReview>>;
  failed: Partial<Record<number, { error: unknown }>>;
  /** The game being worked on. */
  progress: { index: number; share: number } | null;
  retry: () => void;
}

/** Reviews the first `count` games in the worker, one at a time and `first` before the others. Leaving cancels it. */
export function useReviews(record: PartieRecord, count: number, first: number): Reviews {
  const [done, setDone] = useState<Reviews['done']>({});
  const [failed, setFailed] = useState<Reviews['failed']>({});
  const [progress, setProgress] = useState<Reviews['progress']>(null);
  const index = [first, ...Array(count).keys()].find((each) => !done[each] && !failed[each]);

  useEffect(() => {
    if (index === undefined) return;
    const controller = new AbortController();
    const { signal } = controller;
    runJob<GameReview, number>(
      (remote, id) => remote.reviewGame(id, record, index),
      signal,
      (share) => setProgress((old) => (old?.index === index && old.share === share ? old : { index, share })),
    ).then(
      (review) => setDone((old) => ({ ...old, [index]: review })),
      (error: unknown) => signal.aborted || setFailed((old) => ({ ...old, [index]: { error } })),
    );
    return () => controller.abort();
  }, [record, index]);

  return { done, failed, progress, retry: () => setFailed({}) };
}
