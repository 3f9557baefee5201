import { useEffect, useState } from 'react';
import { askCoach, findPuzzle } from '@/app/_platform/worker/client';
import type { Rules } from '@/lib/engine';
import { quizPuzzles, type Quiz } from '@/lib/learning/puzzles/quiz';
import { briefOf, evaluate, type Brief, type Evaluation, type Task } from '@/lib/scenarios';

export interface QuizItem {
  task: Task;
  brief: Brief;
  evaluation: Evaluation;
}

interface Progress {
  items: QuizItem[];
  status: 'working' | 'done' | 'failed';
}

const START: Progress = { items: [], status: 'working' };

/** Finds and judges a sheet's puzzles one after another. */
export function useQuiz(rules: Rules, { mix, seed }: Quiz): Progress & { retry: () => void } {
  const [progress, setProgress] = useState(START);
  const [run, setRun] = useState(0);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const items: QuizItem[] = [];
    const show = (status: Progress['status']): void => {
      if (!signal.aborted) setProgress({ items: [...items], status });
    };
    async function fill(): Promise<void> {
      show('working');
      for await (const { task } of quizPuzzles(rules, { mix, seed }, (request) => findPuzzle(request, signal))) {
        const brief = briefOf(task);
        items.push({ task, brief, evaluation: await evaluate(brief, askCoach, signal) });
        show('working');
      }
    }
    fill().then(
      () => show('done'),
      () => show('failed'),
    );
    return () => controller.abort();
  }, [rules, mix, seed, run]);
  return { ...progress, retry: () => setRun(run + 1) };
}
