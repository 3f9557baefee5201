import { useMachine } from '@xstate/react';
import { useEffect, type ReactNode } from 'react';
import type { Rules } from '@/lib/engine';
import type { Theme } from '@/lib/puzzles/puzzle';
import { trainerMachine } from '@/machines/trainer';
import { Fetching } from './Fetching';
import { PuzzleView } from './PuzzleView';
import { useServe } from './useServe';

/** A drill inside a lesson: new cards each time, for as long as the reader likes. */
export function FreshPuzzle({ theme, rules }: { theme: Theme; rules: Rules }): ReactNode {
  const [state, send] = useMachine(trainerMachine, { input: { serve: useServe(theme, rules), ends: 'never' } });
  useEffect(() => send({ type: 'START' }), [send]);
  const { served, turn, progress } = state.context;
  const next = (): void => send({ type: 'NEXT' });
  const waiting = (['fetching', 'notFound', 'failed'] as const).find((each) => state.matches({ running: each }));
  if (waiting || !served) return <Fetching state={waiting ?? 'fetching'} progress={progress} retry={next} />;
  return <PuzzleView key={turn} {...served} showsTheme onLeave={next} />;
}
