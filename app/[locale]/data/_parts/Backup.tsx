'use client';

import { useRef, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Panel, Problem } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Report } from '@/lib/backup/transfer';
import { line } from '@/lib/language';
import styles from './Backup.module.css';
import { StoragePromise } from './StoragePromise';
import { sentencesOf } from './sentences';

type Device = typeof import('./device');
type Job = 'export' | 'import' | 'reset';

const failure = (key: 'backup.failed' | 'shell.failure.network') => (): Report => ({ problems: [line(key)] });

export function Backup(): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const [state, setState] = useState<{ job: Job; report?: Report } | null>(null);
  const [isAsking, setIsAsking] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const isBusy = state !== null && !state.report;

  async function run(job: Job, work: (device: Device) => Promise<Report>): Promise<void> {
    setState({ job });
    setIsAsking(false);
    const report = await import('./device').then(
      (device) => work(device).catch(failure('backup.failed')),
      failure('shell.failure.network'),
    );
    setState({ job, report });
  }

  function importPicked(input: HTMLInputElement): void {
    const file = input.files?.[0];
    input.value = '';
    if (file) void run('import', (device) => device.importAll(file));
  }

  function reportOn(job: Job): ReactNode {
    const own = state?.job === job ? state : null;
    const { news, problems } = sentencesOf(speaker, own?.report ?? {});
    const paragraphs = (texts: string[]): ReactNode => texts.map((text) => <p key={text}>{text}</p>);
    return (
      <>
        <div role="status" className={styles.news}>
          {paragraphs(own && !own.report ? [t('shell.loading')] : news)}
        </div>
        {problems.length > 0 && <Problem>{paragraphs(problems)}</Problem>}
      </>
    );
  }

  return (
    <>
      <Panel title={t('backup.export')}>
        <p>{t('backup.export-text')}</p>
        <ButtonRow>
          <Button
            look="primary"
            aria-disabled={isBusy}
            onClick={() => isBusy || run('export', (device) => device.exportAll())}
          >
            {t('backup.export-do')}
          </Button>
        </ButtonRow>
        {reportOn('export')}
      </Panel>
      <Panel title={t('backup.import')}>
        <p>{t('backup.import-text')}</p>
        <ButtonRow>
          <Button aria-disabled={isBusy} onClick={() => isBusy || picker.current?.click()}>
            {t('backup.import-do')}
          </Button>
          <input ref={picker} type="file" hidden onChange={(event) => importPicked(event.target)} />
        </ButtonRow>
        {reportOn('import')}
      </Panel>
      <StoragePromise />
      <Panel title={t('backup.reset')}>
        <p>{t(isAsking ? 'backup.reset-sure' : 'backup.reset-text')}</p>
        {/* "Keep" takes the first button's place, so that a double tap deletes nothing. */}
        <ButtonRow>
          <Button onClick={() => setIsAsking(!isAsking)}>{t(isAsking ? 'backup.reset-no' : 'backup.reset-do')}</Button>
          {isAsking && (
            <Button look="primary" onClick={() => run('reset', (device) => device.resetAll())}>
              {t('backup.reset-yes')}
            </Button>
          )}
        </ButtonRow>
        {reportOn('reset')}
      </Panel>
    </>
  );
}
