'use client';

import { useEffect, type ReactNode } from 'react';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import styles from './Notices.module.css';
import { acceptUpdate, postponeUpdate, storeWhenIdle, useRelease } from '@/app/_platform/offline/release';

export function UpdateNotice(): ReactNode {
  const { t } = useSpeaker();
  const { update } = useRelease();
  useEffect(() => storeWhenIdle(), []);
  return (
    <div aria-live="polite" className={styles.top} data-surround>
      {update && (
        <div className={styles.update}>
          <p>{t(`shell.update.${update}`)}</p>
          <ButtonRow>
            <Button look="quiet" onClick={postponeUpdate}>
              {t('shell.update.later')}
            </Button>
            <Button look="primary" onClick={acceptUpdate}>
              {t('shell.update.now')}
            </Button>
          </ButtonRow>
        </div>
      )}
    </div>
  );
}
