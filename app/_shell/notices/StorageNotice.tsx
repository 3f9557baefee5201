'use client';

import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/controls/Button';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import styles from './Notices.module.css';
import { reportTrouble, useStorageTrouble } from '@/app/_platform/storage/useStored';

export function StorageNotice(): ReactNode {
  const { t } = useSpeaker();
  const trouble = useStorageTrouble();
  if (!trouble) return null;
  return (
    <div className={styles.storage} role="alert" data-surround>
      <p>{t(`shell.storage.${trouble}`)}</p>
      <Button onClick={() => reportTrouble(null)}>{t('shell.close')}</Button>
    </div>
  );
}
