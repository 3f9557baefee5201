import { useCallback, useRef } from 'react';

const DOUBLE_TAP_MS = 350;

/** Runs what it is handed, unless that comes so soon after the last time that the thumb only bounced. */
export function useSingleTap(): (act: () => void) => void {
  const lastTap = useRef(-Infinity);
  return useCallback((act) => {
    if (performance.now() - lastTap.current < DOUBLE_TAP_MS) return;
    lastTap.current = performance.now();
    act();
  }, []);
}
