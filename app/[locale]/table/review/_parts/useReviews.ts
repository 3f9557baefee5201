import { useEffect, useMemo, useState } from 'react';
import { runJob } from '@/app/_platform/worker/client';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import type { PartieRecord } from '@/lib/play/practice/record';
import type { GameReview } from '@/lib/play/review/review-game';
import { REVIEWED } from '@/lib/play/review/kept-reviews';

export interface Reviews {
  done: (GameReview | undefined)[];
  failed: Partial<Record<number, { error: unknown }>>;
  /** The game being worked on. */
  progress: { index: number; share: number } | null;
  retry: () => void;
}

/** Reviews the games named by `keys` in the worker, each once and `first` before the others. Leaving cancels it. */
export function useReviews(record: PartieRecord, keys: readonly string[], first: number): Reviews {
  const reviewed = useStored(REVIEWED);
  const done = useMemo(() => keys.map((key) => reviewed[key]), [keys, reviewed]);
  const [failed, setFailed] = useState<Reviews['failed']>({});
  const [progress, setProgress] = useState<Reviews['progress']>(null);
  const index = [first, ...keys.keys()].find((each) => !done[each] && !failed[each]);

  useEffect(() => {
    if (index === undefined) return;
    const controller = new AbortController();
    const { signal } = controller;
    runJob<GameReview, number>(
      (remote, id) => remote.reviewGame(id, record, index),
      signal,
      (share) => setProgress((old) => (old?.index === index && old.share === share ? old : { index, share })),
    ).then(
      (review) =>
        storeOf(REVIEWED).update((old) =>
          Object.fromEntries(keys.map((key, each) => [key, each === index ? review : old[key]])),
        ),
      (error: unknown) => signal.aborted || setFailed((old) => ({ ...old, [index]: { error } })),
    );
    return () => controller.abort();
  }, [record, keys, index]);

  return { done, failed, progress, retry: () => setFailed({}) };
}
