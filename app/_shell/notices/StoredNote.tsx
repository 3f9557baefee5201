'use client';

import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useRelease } from '@/app/_platform/offline/release';

/** Holds its line from the start, so that nothing moves when the download ends. */
export function StoredNote(): ReactNode {
  const { t } = useSpeaker();
  return <p style={{ visibility: useRelease().isStored ? 'visible' : 'hidden' }}>{t('shell.offline-ready')}</p>;
}
