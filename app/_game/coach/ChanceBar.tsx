import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Advice, Odds } from '@/lib/coach/types';
import { estimateLine, percent } from '@/lib/language';
import styles from './ChanceBar.module.css';

/** The chance to win the game, with the point from which holding pays. */
export function ChanceBar({ advice: { win, margin, stake } }: { advice: Odds & Pick<Advice, 'stake'> }): ReactNode {
  const { t, say } = useSpeaker();
  // A raise has no such point: it can pay as a bluff too.
  const breakEven = stake?.kind === 'answer' ? stake.breakEven : null;
  return (
    <div className={styles.chance}>
      <p className={styles.figure}>
        <span>{t('coach.win-chance')}</span>
        <strong data-win>{say(estimateLine({ win, margin }))}</strong>
      </p>
      <div className={styles.bar} aria-hidden>
        <div className={styles.fill} style={{ width: `${win * 100}%` }} />
        {breakEven !== null && <div className={styles.mark} style={{ left: `${breakEven * 100}%` }} />}
      </div>
      {breakEven !== null && <p className={styles.legend}>{t('coach.break-even', { from: percent(breakEven) })}</p>}
    </div>
  );
}
