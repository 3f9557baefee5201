import { useEffect, useEffectEvent, useState } from 'react';
import { setFragment } from '@/app/_platform/browser/useFragment';
import { RuleError, attempt } from '@/lib/engine';
import { PUZZLE_LINK } from '@/lib/learning/puzzles/link';
import type { Puzzle } from '@/lib/learning/puzzles/puzzle';
import { checkPlayable } from '@/lib/learning/puzzles/whole-game/steps';
import { readLink, writeLink } from '@/lib/storage/link';
import { line, ruleErrorLines, type Line } from '@/lib/language';

interface Wiring {
  shown: Puzzle | undefined;
  /** A streak, a sprint and the puzzle of the day cannot be walked back. */
  history: 'push' | 'replace';
  /** Gets the puzzle in the address, or null if it names none. */
  arrive: (linked: Puzzle | null) => void;
}

function puzzleIn(fragment: string): Puzzle | Line[] {
  const link = readLink(PUZZLE_LINK, fragment);
  if ('fault' in link) return [line(`shell.link.${link.fault}`)];
  const refusal = attempt(() => checkPlayable(link.data));
  return refusal instanceof RuleError ? [line('trainer.impossible-link'), ...ruleErrorLines(refusal)] : link.data;
}

/** Keeps the address and the puzzle on show in step, so that reload and Back return to it. Gives a bad link's fault. */
export function usePuzzleAddress({ shown, history, arrive }: Wiring): Line[] | null {
  const [fault, setFault] = useState<Line[] | null>(null);

  const follow = useEffectEvent(() => {
    const found = !location.hash || location.hash === '#content' ? null : puzzleIn(location.hash);
    setFault(Array.isArray(found) ? found : null);
    if (Array.isArray(found)) return;
    if (!shown || (found && found.id !== shown.id)) arrive(found);
  });

  useEffect(() => {
    const page = location.pathname;
    const onChange = (): void => {
      // Back to another page is announced while this one is still there.
      if (location.pathname === page) follow();
    };
    window.addEventListener('popstate', onChange);
    queueMicrotask(onChange);
    return () => window.removeEventListener('popstate', onChange);
  }, []);

  useEffect(() => {
    if (!shown) return;
    const current = puzzleIn(location.hash);
    if (Array.isArray(current)) setFragment(writeLink(PUZZLE_LINK, shown), 'replace');
    else if (current.id !== shown.id) setFragment(writeLink(PUZZLE_LINK, shown), history);
  }, [shown, history]);

  return fault;
}
