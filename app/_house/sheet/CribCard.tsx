import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import styles from './CribCard.module.css';
import { cribRowsOf } from '@/lib/house/sheet/rows';
import { RuleList } from './RuleList';
import { RankingPicture } from './RankingPicture';
import { nameOf } from './sheet-link';
import { Dateline, Legend } from './Sheet';

const COPIES = [0, 1, 2, 3];

/** A pocket card for a beginner. A printed page holds one for each player. */
export function CribCard({ set }: { set: RuleSet }): ReactNode {
  const speaker = useSpeaker();
  const entries = cribRowsOf(set);
  return (
    <div className={styles.page}>
      {COPIES.map((copy) => (
        <article key={copy} className={styles.card}>
          <h1>{nameOf(set, speaker)}</h1>
          <RankingPicture set={set} />
          <RuleList entries={entries} />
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
