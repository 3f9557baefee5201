import { useEffect, useState, type ReactNode } from 'react';
import { timeLeft } from '@/lib/learning/training/sitting';

/** Only shows the time left; the machine ends the sprint. */
export function SprintClock({ startedAt }: { startedAt: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil(timeLeft({ startedAt }, now) / 1000);
  return <span role="timer">{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</span>;
}
