import { useEffect, useState, type ReactNode } from 'react';
import { SPRINT_MS } from '@/machines/trainer';

/** Only shows the time left; the machine ends the sprint. */
export function SprintClock(): ReactNode {
  const [seconds, setSeconds] = useState(SPRINT_MS / 1000);
  useEffect(() => {
    const end = Date.now() + SPRINT_MS;
    const timer = setInterval(() => setSeconds(Math.max(0, Math.ceil((end - Date.now()) / 1000))), 250);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</span>;
}
