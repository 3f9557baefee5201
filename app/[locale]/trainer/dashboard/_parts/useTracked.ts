import { useCallback, useMemo } from 'react';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { runJob } from '@/app/_platform/worker/client';
import { useAnswer, type Answer } from '@/app/_platform/worker/useAnswer';
import { isSecret } from '@/lib/play/practice/hidden-style';
import { PARTIEN, allOf } from '@/lib/play/practice/partien';
import { PRACTICE, isOver } from '@/lib/play/practice/record';
import type { Judged } from '@/lib/play/review/decisions';
import { ERROR_COSTS, errorsAmong, withErrors } from '@/lib/play/review/error-costs';
import { isComplete, trackedPartien, type Tracked } from '@/lib/play/review/improvement';

/** The latest finished Partien. The coach goes through those that were never reviewed, and each game is saved at once. */
export function useTracked(): { tracked: Tracked[]; awaitsGuess: boolean; work: Answer<void> } {
  const [stored, practice, partien] = [useStored(ERROR_COSTS), useStored(PRACTICE), useStored(PARTIEN)];
  const records = useMemo(() => allOf({ practice, partien }), [practice, partien]);
  const tracked = useMemo(() => trackedPartien(stored, records), [stored, records]);
  const awaitsGuess = useMemo(() => records.some((record) => isSecret(record) && isOver(record)), [records]);

  const next = tracked.findLast((partie) => !isComplete(partie));
  const [record, game] = [next?.record, next?.games.indexOf(null) ?? 0];
  const work = useAnswer<void>(
    useCallback(
      async (signal) => {
        if (!record) return;
        const errors = errorsAmong(
          await runJob<Judged[], number>((remote, id) => remote.judgeGame(id, record, game), signal),
        );
        storeOf(ERROR_COSTS).update((all) => withErrors(all, record, (each) => (each === game ? errors : undefined)));
      },
      [record, game],
    ),
  );
  return { tracked, awaitsGuess, work };
}
