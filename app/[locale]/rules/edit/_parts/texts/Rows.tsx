import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/app/_ui/controls/Button';
import { useFragment } from '@/app/_platform/browser/useFragment';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { EDITING, type EditingState } from '@/lib/house/stores/editing';
import { keepInTab } from '@/app/[locale]/rules/_parts/actions';
import styles from '@/app/[locale]/rules/_parts/Editor.module.css';

type AnyRow = NonNullable<EditingState['removed']>['row'];

interface Props<Row> {
  kind: 'penalties' | 'signals' | 'clauses';
  rows: readonly Row[];
  blank: Row;
  onChange: (rows: Row[]) => void;
  children: (row: Row, change: (part: Partial<Row>) => void) => ReactNode;
}

/** A list to add to, reorder and remove from. The last removal can be undone. */
export function Rows<Row extends AnyRow>({ kind, rows, blank, onChange, children }: Props<Row>): ReactNode {
  const { t } = useSpeaker();
  const list = useRef<HTMLDivElement>(null);
  const [step, last] = [useFragment() ?? '', useStored(EDITING).removed];
  const removed = last?.step === step ? last : null;
  const [hasJustRemoved, setHasJustRemoved] = useState(false);

  function changeAndFocus(next: Row[], index: number): void {
    flushSync(() => onChange(next));
    list.current?.querySelectorAll('[data-row]')[index]?.querySelector<HTMLElement>('input, textarea')?.focus();
  }

  function remove(index: number): void {
    setHasJustRemoved(true);
    keepInTab({ removed: { step, row: rows[index], index } });
    onChange(rows.toSpliced(index, 1));
  }

  function undo(row: Row, index: number): void {
    keepInTab({ removed: null });
    changeAndFocus(rows.toSpliced(index, 0, row), index);
  }

  const items = rows.map((row, index) => {
    const title = t(`editor.${kind}.row`, { number: index + 1 });
    return (
      <div key={index} className={styles.row} role="group" aria-label={title} data-row>
        <div className={styles.rowHead}>
          <h3>{title}</h3>
          {index > 0 && (
            <Button
              look="quiet"
              className="aside-link"
              onClick={() => onChange(rows.toSpliced(index - 1, 2, row, rows[index - 1]))}
            >
              {t('editor.up')}
            </Button>
          )}
          <Button look="quiet" className="aside-link" onClick={() => remove(index)}>
            {t('editor.remove')}
          </Button>
        </div>
        {children(row, (part) => onChange(rows.with(index, { ...row, ...part })))}
      </div>
    );
  });

  const notice = removed && (
    <p key={`removed-${rows.length}`} className={styles.undo} role="status">
      <span>{t('editor.removed')}</span>
      <Button autoFocus={hasJustRemoved} onClick={() => undo(removed.row as Row, removed.index)}>
        {t('editor.undo')}
      </Button>
    </p>
  );

  return (
    <div ref={list} className={styles.stack}>
      {removed && notice ? items.toSpliced(removed.index, 0, notice) : items}
      <Button className={styles.add} onClick={() => changeAndFocus([...rows, blank], rows.length)}>
        <span aria-hidden>+</span> {t(`editor.${kind}.add`)}
      </Button>
    </div>
  );
}
