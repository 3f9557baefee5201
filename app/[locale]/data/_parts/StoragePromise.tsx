import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Panel } from '@/app/_ui/layout/Page';
import { askToKeep } from '@/app/_platform/storage/persistence';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { KEEPING } from '@/lib/backup/storage-promise';

/** Whether the browser keeps the data, and what helps if it does not. */
export function StoragePromise(): ReactNode {
  const { t } = useSpeaker();
  const { promised } = useStored(KEEPING);
  const [wasRefused, setWasRefused] = useState(false);
  return (
    <Panel title={t('backup.keep.title')}>
      <p role="status">{t(promised ? 'backup.keep.promised' : 'backup.keep.not-promised')}</p>
      {!promised && (
        <>
          <p>{t('backup.keep.install')}</p>
          <p>{t('backup.keep.ask-text')}</p>
          <ButtonRow>
            <Button onClick={async () => setWasRefused(!(await askToKeep()))}>{t('backup.keep.ask')}</Button>
          </ButtonRow>
          <div role="status">{wasRefused && <strong>{t('backup.keep.refused')}</strong>}</div>
        </>
      )}
    </Panel>
  );
}
