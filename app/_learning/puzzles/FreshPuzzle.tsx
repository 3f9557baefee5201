import { useEffect, useRef, type ReactNode } from 'react';
import { storeOf } from '@/app/_platform/storage/useStored';
import type { Rules } from '@/lib/engine';
import { sameRules } from '@/lib/house/settings/presets';
import type { Theme } from '@/lib/learning/puzzles/puzzle';
import { SITTINGS } from '@/lib/learning/training/sitting';
import { PuzzlePlaceholder } from './PuzzlePlaceholder';
import { PuzzleView } from './PuzzleView';
import { useDrill } from './useDrill';

/** A drill inside a lesson: new cards each time, for as long as the reader likes. */
export function FreshPuzzle({ theme, rules }: { theme: Theme; rules: Rules }): ReactNode {
  const [state, send] = useDrill(theme, rules);
  useEffect(() => {
    const kept = storeOf(SITTINGS).read()[theme];
    send(kept && sameRules(kept.rules, rules) ? { type: 'RESUME', sitting: kept } : { type: 'START' });
  }, [send, theme, rules]);
  const { served, turn, progress, isResumed } = state.context;
  const next = (): void => send({ type: 'NEXT' });
  const waiting = (['fetching', 'notFound', 'failed'] as const).find((each) => state.matches({ running: each }));

  // The button that led here is gone, so the keyboard starts again above the new puzzle.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isResumed && document.activeElement === document.body) top.current?.focus({ preventScroll: true });
  }, [turn, waiting, isResumed]);

  return (
    <div ref={top} tabIndex={-1}>
      {waiting || !served ? (
        <PuzzlePlaceholder state={waiting ?? 'fetching'} progress={progress} retry={next} />
      ) : (
        <PuzzleView key={turn} {...served} isResumed={isResumed} showsTheme onLeave={next} />
      )}
    </div>
  );
}
