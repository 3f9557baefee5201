import clsx from 'clsx';
import type { ReactNode } from 'react';
import { VerdictText } from '@/app/_game/coach/VerdictText';
import { Icon } from '@/app/_ui/Icon';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Hint, Verdict } from '@/lib/scenarios';
import styles from './Feedback.module.css';

interface Props {
  verdict: Verdict;
  headline?: string;
  /** For advice on a decision that the reader did not make. */
  isNeutral?: boolean;
}

export function Feedback({ verdict, headline, isNeutral }: Props): ReactNode {
  const { t } = useSpeaker();
  const { right } = verdict;
  return (
    <div
      className={clsx(
        styles.feedback,
        styles.verdict,
        isNeutral ? styles.neutral : right ? styles.right : styles.wrong,
      )}
      data-verdict={right ? 'right' : 'wrong'}
    >
      <p className={styles.headline}>
        {!isNeutral && <Icon name={right ? 'check' : 'cross'} />}{' '}
        {headline ?? t(right ? 'scenario.right' : 'scenario.wrong')}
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
