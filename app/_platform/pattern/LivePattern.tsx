'use client';

import { useLayoutEffect, type ReactNode } from 'react';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { usePattern, type Table } from './usePattern';

/** Keeps the pattern on `<html>` in step when the reader changes it, here or in another tab. */
export function LivePattern(): null {
  const [pattern, isLive] = [usePattern(), useIsLive()];
  useLayoutEffect(() => {
    if (isLive) document.documentElement.dataset.pattern = pattern;
  }, [pattern, isLive]);
  return null;
}

/** Everything below shows that table's cards instead of the reader's. */
export function CardsOf({ table, children }: { table: Table; children: ReactNode }): ReactNode {
  return (
    <div style={{ display: 'contents' }} data-pattern={usePattern(table)}>
      {children}
    </div>
  );
}
