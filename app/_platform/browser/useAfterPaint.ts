import { useEffect, useState } from 'react';

/** Turns true one painted frame after `isOn` does, so that what matters most after a tap is drawn first. */
export function useAfterPaint(isOn: boolean): boolean {
  const [wasPainted, setWasPainted] = useState(false);
  useEffect(() => {
    if (!isOn) return;
    let timer: number | undefined;
    const frame = requestAnimationFrame(() => (timer = window.setTimeout(() => setWasPainted(true))));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      setWasPainted(false);
    };
  }, [isOn]);
  return isOn && wasPainted;
}
