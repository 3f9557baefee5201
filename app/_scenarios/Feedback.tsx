import clsx from 'clsx';
import type { ReactNode } from 'react';
import { VerdictText } from '@/app/_game/coach/VerdictText';
import { Icon } from '@/app/_ui/Icon';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Hint, Verdict } from '@/lib/scenarios';
import styles from './Feedback.module.css';

export function Feedback({ verdict }: { verdict: Verdict }): ReactNode {
  const { t } = useSpeaker();
  const { right } = verdict;
  return (
    <div
      className={clsx(styles.feedback, right ? styles.right : styles.wrong)}
      data-verdict={right ? 'right' : 'wrong'}
    >
      <p className={styles.headline}>
        <Icon name={right ? 'check' : 'cross'} /> {t(right ? 'scenario.right' : 'scenario.wrong')}
      </p>
      <VerdictText telling={verdict} />
    </div>
  );
}

export function Hints({ hints }: { hints: readonly Hint[] }): ReactNode {
  const { say } = useSpeaker();
  return hints.map(({ line }, index) => (
    <p key={index} className={clsx(styles.feedback, styles.hint)} data-hint>
      {say(line)}
    </p>
  ));
}
