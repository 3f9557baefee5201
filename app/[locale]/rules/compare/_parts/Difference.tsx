import type { ReactNode } from 'react';
import { ExampleView } from '@/app/_house/ExampleView';
import { ClauseText } from '@/app/_house/sheet/ClauseText';
import { Fold } from '@/app/_ui/controls/Fold';
import { Note, Panel } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Difference, Side } from '@/lib/house/compare';
import styles from './Compare.module.css';

/** The same thing at both tables. */
export function Sides({ ours, theirs }: { ours: ReactNode; theirs: ReactNode }): ReactNode {
  const { t } = useSpeaker();
  return (
    <dl className={styles.sides}>
      <div>
        <dt>{t('compare.ours')}</dt>
        <dd>{ours}</dd>
      </div>
      <div className={styles.theirs}>
        <dt>{t('compare.theirs')}</dt>
        <dd>{theirs}</dd>
      </div>
    </dl>
  );
}

function Wording({ clauses, line }: Side): ReactNode {
  const { t, say } = useSpeaker();
  if (clauses.length === 0) return say(line);
  return (
    <>
      {clauses.map((text, index) => (
        <div key={index}>
          <ClauseText text={text} />
        </div>
      ))}
      <Note>{t('compare.played-as', { sentence: say(line) })}</Note>
    </>
  );
}

export function DifferenceView({ ours, theirs }: Omit<Difference, 'key'>): ReactNode {
  const { t } = useSpeaker();
  return (
    <Panel className={ours.example ? styles.folding : undefined}>
      <Sides ours={<Wording {...ours} />} theirs={<Wording {...theirs} />} />
      {ours.example && theirs.example && (
        <Fold summary={t('compare.example')}>
          <Sides ours={<ExampleView example={ours.example} />} theirs={<ExampleView example={theirs.example} />} />
        </Fold>
      )}
    </Panel>
  );
}
