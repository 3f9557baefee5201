'use client';

import type { ReactNode } from 'react';
import { useIsLive } from '@/app/_platform/storage/useStored';

/** For a page that stored data rearranges: a reader with stored rules sees it only once it is in its final order. */
export function WhenLive({ children }: { children: ReactNode }): ReactNode {
  return (
    <div style={{ display: 'contents' }} data-pending={!useIsLive() || undefined}>
      {children}
    </div>
  );
}
