'use client';

import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Slate } from './Felt';
import styles from './Scoreboard.module.css';
import { Strokes } from './Strokes';

interface Props {
  /** By column: two, or one for each of three players. */
  score: readonly number[];
  target: number;
  names?: readonly string[];
  /** Off where counting the strokes is the task. */
  showNumbers?: boolean;
  /** A word in yellow chalk under a team, such as "gespannt". */
  notes?: readonly (string | false)[];
}

/** The chalk alone, as on paper. */
export function Scoreboard({ score, target, names, showNumbers = true, notes }: Props): ReactNode {
  const { t } = useSpeaker();
  return (
    <div className={styles.board} data-columns={score.length}>
      <p className={styles.target}>{t('table.partie-to', { target })}</p>
      {score.map((_, team) => (
        <div key={team} className={styles.team}>
          <p className={styles.name}>
            <span>{names?.[team] ?? t('table.team', { team })}</span>{' '}
            <span className={showNumbers ? styles.number : 'unseen'}>{score[team]}</span>
          </p>
          <Strokes count={score[team]} seed={String(team)} />
          <p className={styles.note}>{notes?.[team]}</p>
        </div>
      ))}
    </div>
  );
}

export const ScoreSlate = ({ children, ...board }: Props & { children?: ReactNode }): ReactNode => (
  <Slate>
    <Scoreboard {...board} />
    {children}
  </Slate>
);
