import { useMemo, useState, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { TextField } from '@/app/_ui/controls/Fields';
import { Note, Warning } from '@/app/_ui/layout/Page';
import type { Line } from '@/lib/language';
import { enter } from '@/lib/tournament/entry';
import { readEntryList, textOfListFile, type EntryList } from '@/lib/tournament/entry-list';
import { attempt } from '@/lib/tournament/refusal';
import { useActing, useDesk, useDraft } from '../desk';
import styles from '../Desk.module.css';
import { FileButton } from '../FileButton';
import { Refusal } from '../Refusal';
import { StartNumber } from '../StartNumber';

const MOST_NAMED = 5;

function Preview({ list }: { list: EntryList }): ReactNode {
  const { t } = useSpeaker();
  const leftOut = (['skipped', 'known'] as const).filter((kind) => list[kind].length > 0);
  return (
    <>
      {list.signups.length > 0 && (
        <>
          <h3>{t('desk.import.check')}</h3>
          <ul className={styles.preview} tabIndex={0} aria-label={t('desk.import.check')}>
            {list.signups.map(({ number, names }, at) => (
              <li key={at}>
                {number !== undefined && names.length > 1 && <StartNumber of={number} />} {names.join(' / ')}{' '}
                {names.length < 2 && <small>{t('desk.import.single')}</small>}
              </li>
            ))}
          </ul>
          <Note>{t('desk.import.columns')}</Note>
        </>
      )}
      {leftOut.map((kind) => (
        <Warning key={kind}>
          {t(`desk.import.${kind}`, {
            rows: list[kind].slice(0, MOST_NAMED).join('; '),
            more: Math.max(0, list[kind].length - MOST_NAMED),
          })}
        </Warning>
      ))}
    </>
  );
}

/** A file lands in the same box as a paste, where it can be mended. Nothing is entered before it was shown. */
export function ListImport(): ReactNode {
  const { t } = useSpeaker();
  const [{ tournament }, { act, refusal }, { fields, put, clear }] = [useDesk(), useActing(), useDraft('list')];
  const [fileRefusal, setFileRefusal] = useState<Line | null>(null);
  const text = fields.text ?? '';
  const read = useMemo(() => {
    function checked(): EntryList {
      const list = readEntryList(tournament, text);
      enter(tournament, list.signups);
      return list;
    }
    return text.trim() ? attempt(checked) : null;
  }, [tournament, text]);
  const list = read && 'done' in read ? read.done : null;

  function change(next: string): void {
    setFileRefusal(null);
    put({ text: next });
  }

  return (
    <div className={styles.stack}>
      <TextField long label={t('desk.import.paste')} value={text} onChange={change} />
      <ButtonRow>
        <FileButton onRead={(bytes) => change(textOfListFile(bytes))} onRefusal={setFileRefusal}>
          {t('desk.import.file')}
        </FileButton>
      </ButtonRow>
      <Refusal of={fileRefusal ?? (read && 'refused' in read ? read.refused : refusal)} />
      {list && <Preview list={list} />}
      {list && list.signups.length > 0 && (
        <Button look="primary" className="at-start" onClick={() => act((now) => enter(now, list.signups)) || clear()}>
          {t('desk.import.do', { count: list.signups.length })}
        </Button>
      )}
    </div>
  );
}
