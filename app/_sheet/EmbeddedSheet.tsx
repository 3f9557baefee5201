import type { ReactNode } from 'react';
import { LocalNames } from '@/app/_words/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import { OpenInTutor } from './OpenInTutor';
import { Sheet } from './Sheet';
import styles from './SheetPage.module.css';

export function EmbeddedSheet({ set }: { set: RuleSet }): ReactNode {
  return (
    <div className={styles.page} data-printable>
      <LocalNames names={set.names}>
        <Sheet set={set} />
      </LocalNames>
      <OpenInTutor set={set} />
    </div>
  );
}
