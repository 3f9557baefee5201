'use client';

import { useEffect, type ReactNode } from 'react';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import styles from './Notices.module.css';
import {
  acceptUpdate,
  dismissMissingPattern,
  keepPattern,
  postponeUpdate,
  storeWhenIdle,
  useRelease,
} from '@/app/_platform/offline/release';
import { usePattern } from '@/app/_platform/pattern/usePattern';
import { reportTrouble, useStorageTrouble } from '@/app/_platform/storage/useStored';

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

/** Keeps the reader's pattern on the device, and says so when another has to stand in. */
export function PatternNotice(): ReactNode {
  const { t } = useSpeaker();
  const [pattern, { isStored, missingPattern }] = [usePattern(), useRelease()];
  useEffect(() => {
    if (isStored) void keepPattern(pattern);
  }, [isStored, pattern]);
  if (missingPattern !== pattern) return null;
  return (
    <div className={styles.storage} role="alert" data-surround>
      <p>{t('pattern.missing')}</p>
      <Button onClick={dismissMissingPattern}>{t('shell.close')}</Button>
    </div>
  );
}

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

/** Holds its line from the start, so that nothing moves when the download ends. */
export function StoredNote(): ReactNode {
  const { t } = useSpeaker();
  const isReady = useRelease().storedPattern === usePattern();
  return <p style={{ visibility: isReady ? 'visible' : 'hidden' }}>{t('shell.offline-ready')}</p>;
}
