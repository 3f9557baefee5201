import { useEffect, useState } from 'react';

const HOLD_MS = 1000;
const REST_MS = 500;

interface Acting {
  /** The sign being given; null between two signs and after the last. */
  index: number | null;
  again: () => void;
}

/** Steps once through `count` signs, and starts over when `script` changes. */
export function useActing(count: number, script: string, running: boolean): Acting {
  const [progress, setProgress] = useState({ script, beat: 0 });
  const beat = progress.script === script ? progress.beat : 0;
  const isHeld = beat % 2 === 1;
  useEffect(() => {
    if (!running || beat >= count * 2) return;
    const timer = setTimeout(() => setProgress({ script, beat: beat + 1 }), isHeld ? HOLD_MS : REST_MS);
    return () => clearTimeout(timer);
  }, [running, beat, count, script, isHeld]);
  return { index: isHeld && running ? (beat - 1) / 2 : null, again: () => setProgress({ script, beat: 0 }) };
}
