import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Clause } from '@/lib/house/clauses';
import { ClauseText } from './ClauseText';
import type { SheetRow, Source } from '@/lib/house/sheet/rows';
import styles from './RuleList.module.css';

/** A shape for the eye and a word for the ear. */
export function SourceMark({ source, silent }: { source: Source; silent?: boolean }): ReactNode {
  const { t } = useSpeaker();
  return (
    <span className={styles.mark} data-source={source}>
      {source !== 'game' && !silent && <span className="unseen">{t(`sheet.source.${source}`)}: </span>}
    </span>
  );
}

export function Marked({ source, children }: { source: Source; children: ReactNode }): ReactNode {
  return (
    <li className={styles.entry} data-source={source}>
      <SourceMark source={source} />
      <div className={styles.text}>{children}</div>
    </li>
  );
}

export function NumberedClause({ clause, children }: { clause: Clause; children?: ReactNode }): ReactNode {
  return (
    <Marked source="club">
      <b className={styles.number}>§&nbsp;{clause.number}</b> {children ?? <ClauseText text={clause.text} />}
    </Marked>
  );
}

export const MarkedList = ({ children }: { children: ReactNode }): ReactNode => (
  <ul className="plain-list">{children}</ul>
);

export function RuleList({ entries }: { entries: readonly SheetRow[] }): ReactNode {
  const { say } = useSpeaker();
  return (
    <MarkedList>
      {entries.map((entry) =>
        'clause' in entry ? (
          <NumberedClause key={entry.clause.number} clause={entry.clause} />
        ) : (
          <Marked key={entry.line.key} source={entry.source}>
            {say(entry.line)}
          </Marked>
        ),
      )}
    </MarkedList>
  );
}
