import { useEffect, useEffectEvent, useState } from 'react';
import { askCoach } from '@/app/_platform/worker/client';
import type { Evaluations } from '@/lib/learning/puzzles/whole-game/debrief';
import type { Step } from '@/lib/learning/puzzles/whole-game/steps';
import { briefOf, evaluate } from '@/lib/scenarios';

interface Weighing {
  evaluations: Evaluations;
  /** Set if the coach failed. */
  retry?: () => void;
}

/** Has the coach weigh one step after another while the reader plays. */
export function useEvaluations(steps: readonly Step[]): Weighing {
  const [evaluations, setEvaluations] = useState<Evaluations>({});
  const [hasFailed, setHasFailed] = useState(false);
  const next = steps.find(({ path }) => !evaluations[path]);
  const weigh = useEffectEvent((signal: AbortSignal) => {
    if (!next) return;
    evaluate(briefOf(next.task), askCoach, signal).then(
      (evaluation) => setEvaluations((known) => ({ ...known, [next.path]: evaluation })),
      () => signal.aborted || setHasFailed(true),
    );
  });
  useEffect(() => {
    const controller = new AbortController();
    if (!hasFailed) weigh(controller.signal);
    return () => controller.abort();
  }, [next?.path, hasFailed]);
  return { evaluations, retry: hasFailed ? () => setHasFailed(false) : undefined };
}
