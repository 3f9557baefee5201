import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_words/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import styles from './CribCard.module.css';
import { cribEntriesOf } from './entries';
import { EntryList } from './EntryList';
import { RankingPicture } from './RankingPicture';
import { nameOf } from './sharing';
import { Dateline, Legend } from './Sheet';

const COPIES = [0, 1, 2, 3];

/** A pocket card for a beginner. A printed page holds one for each player. */
export function CribCard({ set }: { set: RuleSet }): ReactNode {
  const speaker = useSpeaker();
  const entries = cribEntriesOf(set);
  return (
    <div className={styles.page}>
      {COPIES.map((copy) => (
        <article key={copy} className={styles.card}>
          <h1>{nameOf(set, speaker)}</h1>
          <RankingPicture set={set} />
          <EntryList entries={entries} />
          <footer>
            <Legend set={set} sources={entries.map(({ source }) => source)} />
            <p>
              {speaker.t('sheet.crib-more')} <Dateline set={set} />
            </p>
          </footer>
        </article>
      ))}
    </div>
  );
}
