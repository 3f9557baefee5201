import { useMachine } from '@xstate/react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Rules } from '@/lib/engine';
import type { Theme } from '@/lib/puzzles/puzzle';
import { trainerMachine } from '@/machines/trainer';
import { Fetching } from './Fetching';
import { PuzzleView } from './PuzzleView';
import { useServe } from './useServe';

/** A drill inside a lesson: new cards each time, for as long as the reader likes. */
export function FreshPuzzle({ theme, rules }: { theme: Theme; rules: Rules }): ReactNode {
  const [state, send] = useMachine(trainerMachine, {
    input: { serve: useServe(theme, rules), ends: 'never', now: Date.now },
  });
  useEffect(() => send({ type: 'START' }), [send]);
  const { served, turn, progress } = state.context;
  const next = (): void => send({ type: 'NEXT' });
  const waiting = (['fetching', 'notFound', 'failed'] as const).find((each) => state.matches({ running: each }));

  // The button that led here is gone, so the keyboard starts again above the new puzzle.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) top.current?.focus({ preventScroll: true });
  }, [turn, waiting]);

  return (
    <div ref={top} tabIndex={-1}>
      {waiting || !served ? (
        <Fetching state={waiting ?? 'fetching'} progress={progress} retry={next} />
      ) : (
        <PuzzleView key={turn} {...served} showsTheme onLeave={next} />
      )}
    </div>
  );
}
