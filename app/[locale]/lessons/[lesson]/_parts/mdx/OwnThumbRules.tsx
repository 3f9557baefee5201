'use client';

import type { ReactNode } from 'react';
import { ThumbRules } from '@/app/_game/coach/ThumbRules';
import { useRules } from '@/app/_platform/rules/useRules';
import { useIsLive } from '@/app/_platform/storage/useStored';
import styles from '../Prose.module.css';

/** The Faustregeln with the numbers for the reader's table. */
export function OwnThumbRules({ of }: { of?: string }): ReactNode {
  return (
    <div className={styles.thumb} data-pending={!useIsLive() || undefined}>
      <ThumbRules rules={useRules()} only={of?.split(' ')} />
    </div>
  );
}
