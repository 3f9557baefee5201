import { useCallback } from 'react';
import { askCoach, findPuzzle } from '@/app/_platform/worker/client';
import type { Rules } from '@/lib/engine';
import { quizPuzzles, type Quiz } from '@/lib/learning/puzzles/quiz';
import { briefOf, evaluate, type Brief, type Evaluation, type Task } from '@/lib/scenarios';
import { useAnswer, type Job } from '@/app/_platform/worker/useAnswer';

export interface QuizItem {
  task: Task;
  brief: Brief;
  evaluation: Evaluation;
}

interface Progress {
  items: QuizItem[];
  status: 'working' | 'done' | 'failed';
}

/** Finds and judges a sheet's puzzles one after another. */
export function useQuiz(rules: Rules, { mix, seed, replaced }: Quiz): Progress & { retry: () => void } {
  const job: Job<Progress> = useCallback(
    async (signal, show) => {
      let items: QuizItem[] = [];
      try {
        for await (const { task } of quizPuzzles(rules, { mix, seed, replaced }, (request) =>
          findPuzzle(request, signal),
        )) {
          const brief = briefOf(task);
          items = [...items, { task, brief, evaluation: await evaluate(brief, askCoach, signal) }];
          show({ items, status: 'working' });
        }
        return { items, status: 'done' };
      } catch {
        return { items, status: 'failed' };
      }
    },
    [rules, mix, seed, replaced],
  );
  const { value, retry } = useAnswer(job);
  return { items: [], status: 'working', ...value, retry };
}
