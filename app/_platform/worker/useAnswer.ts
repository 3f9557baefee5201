import { useEffect, useState } from 'react';

export interface Answer<Value> {
  /** An interim figure until `done`. */
  value?: Value;
  done: boolean;
  error?: unknown;
  retry: () => void;
}

export type Job<Value> = (signal: AbortSignal, onProgress: (interim: Value) => void) => Promise<Value>;

/** Runs a memoised job in the worker; a new job or leaving the page cancels it. */
export function useAnswer<Value>(job: Job<Value>): Answer<Value> {
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<{ job: Job<Value>; attempt: number; answer: Omit<Answer<Value>, 'retry'> }>();
  useEffect(() => {
    const controller = new AbortController();
    const report = (answer: Omit<Answer<Value>, 'retry'>): void => {
      if (!controller.signal.aborted) setState({ job, attempt, answer });
    };
    job(controller.signal, (value) => report({ value, done: false })).then(
      (value) => report({ value, done: true }),
      (error: unknown) => report({ error, done: true }),
    );
    return () => controller.abort();
  }, [job, attempt]);
  const isCurrent = state?.job === job && state.attempt === attempt;
  return { ...(isCurrent ? state.answer : { done: false }), retry: () => setAttempt(attempt + 1) };
}
