'use client';

import type { ReactNode } from 'react';
import { useIsLive } from '@/app/_platform/storage/useStored';
import type { NameKey } from '@/lib/language/name-keys';
import { useNames, useSpeaker } from './WordsProvider';

/** Our own text in the reader's names. The HTML holds the standard words, hidden from a reader who has others. */
export function Word({ of }: { of: string }): ReactNode {
  const { write } = useSpeaker();
  return <span data-standard-word={!useIsLive() || undefined}>{write(of)}</span>;
}

/** A remark that makes sense only with the standard words, such as a pun. */
export function Usual({ of, children }: { of: string; children: ReactNode }): ReactNode {
  const [names, isLive] = [useNames(), useIsLive()];
  if (of.split(' ').some((key) => names[key as NameKey]?.trim())) return null;
  return <span data-standard-word={!isLive || undefined}>{children}</span>;
}
