import type { ReactNode } from 'react';
import { Problem } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Editing } from '@/app/[locale]/rules/_parts/actions';
import styles from '@/app/[locale]/rules/_parts/Editor.module.css';
import { TextField } from '@/app/_ui/controls/Fields';
import { Rows } from './Rows';

export function Signals({ draft, edit }: Editing): ReactNode {
  const { t } = useSpeaker();
  const isForbidden =
    draft.rules.deuten === 'forbidden' && !draft.clauses.some(({ replaces }) => replaces === 'deuten');
  if (isForbidden && draft.signals.length === 0) return null;
  return (
    <>
      <p>{t('editor.signals.lead')}</p>
      {isForbidden && <Problem>{t('editor.signals.forbidden')}</Problem>}
      <Rows
        kind="signals"
        rows={draft.signals}
        blank={{ sign: '', means: '' }}
        onChange={(signals) => edit((old) => ({ ...old, signals }))}
      >
        {(row, change) => (
          <div className={styles.pairs}>
            {(['sign', 'means'] as const).map((part) => (
              <TextField
                key={part}
                label={t(`editor.signals.${part}`)}
                placeholder={t(`editor.signals.${part}-example`)}
                value={row[part]}
                note={!row[part].trim() && (row.sign + row.means).trim() && t('editor.signals.blank')}
                onChange={(text) => change({ [part]: text })}
              />
            ))}
          </div>
        )}
      </Rows>
    </>
  );
}
