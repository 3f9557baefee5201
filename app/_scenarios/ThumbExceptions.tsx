'use client';

import { createContext, useContext, type ReactNode } from 'react';
import type { AskCoach } from '@/lib/scenarios';

const AreNamed = createContext(true);

/** Says whether the verdicts within may call a position an exception to the Faustregeln. */
export function ThumbExceptions({ areNamed, children }: { areNamed: boolean; children: ReactNode }): ReactNode {
  return <AreNamed value={areNamed}>{children}</AreNamed>;
}

/** The coach, who keeps quiet about the Faustregeln where the reader has not met them. */
export function useCoachHere(askCoach: AskCoach): AskCoach {
  if (useContext(AreNamed)) return askCoach;
  return async (question, signal) => ({ ...(await askCoach(question, signal)), exception: undefined });
}
