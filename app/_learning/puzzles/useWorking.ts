import { useEffect, useRef, useState } from 'react';
import { storeOf } from '@/app/_platform/storage/useStored';
import { TRAINING } from '@/lib/learning/training/training';
import {
  WORKINGS,
  withWorking,
  workingFor,
  type Opened,
  type Working,
} from '@/lib/learning/training/hints-and-answers';

/** What the player has done with a puzzle, kept across a reload, and a way to add to it. The arguments are read once. */
export function useWorking(opened: Opened, isResumed: boolean): [Working, (change: Partial<Working>) => void] {
  const [working, setWorking] = useState(() =>
    workingFor(opened, { all: storeOf(WORKINGS).read(), seen: storeOf(TRAINING).read().seen, isResumed }),
  );
  // One tap can bring two changes before React renders again.
  const latest = useRef(working);
  const save = (): void => storeOf(WORKINGS).update((all) => withWorking(all, latest.current));
  useEffect(save, []);

  function note(change: Partial<Working>): void {
    latest.current = { ...latest.current, ...change };
    save();
    setWorking(latest.current);
  }
  return [working, note];
}
