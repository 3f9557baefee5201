import { useEffect } from 'react';

/** Keeps the screen on where the browser can. It lets go whenever the page is hidden, so this asks again. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function request(): void {
      // Refused on a low battery; the page works all the same.
      if (!document.hidden && 'wakeLock' in navigator)
        lock = navigator.wakeLock.request('screen').catch(() => undefined);
    }
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
