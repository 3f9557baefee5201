import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '@/app/_ui/Icon';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { isError } from '@/lib/play/review/skill-and-luck';
import type { Judged } from '@/lib/play/review/decisions';
import { line, type Line } from '@/lib/language';
import styles from './Review.module.css';

export const decisionLine = ({ about, action, advice, option }: Judged): Line =>
  line(option.error === 'early-raise' ? 'review.did.early' : `review.did.${about}`, {
    action,
    next: advice.stake?.nextValue ?? 0,
  });

/** What was done, and its grade as a sign and a word. */
export function Graded({ decision }: { decision: Judged }): ReactNode {
  const { t, say } = useSpeaker();
  const { option } = decision;
  const wrong = isError(decision);
  return (
    <span className={styles.graded}>
      <span>{say(decisionLine(decision))}</span>{' '}
      <span className={clsx(styles.grade, wrong ? styles.wrong : styles.right)}>
        <Icon name={wrong ? 'cross' : 'check'} />
        {t(`coach.grade.${option.grade}`)}
      </span>
    </span>
  );
}

interface Props {
  decisions: readonly Judged[];
  moment: number;
  onPick: (moment: number) => void;
}

export function Decisions({ decisions, moment, onPick }: Props): ReactNode {
  const { t } = useSpeaker();
  if (decisions.length === 0) return <p>{t('review.no-decisions')}</p>;
  return (
    <ol className={styles.decisions}>
      {decisions.map((decision, index) => (
        <li key={index}>
          <button
            type="button"
            aria-current={decision.moment === moment ? 'step' : undefined}
            data-grade={decision.option.grade}
            onClick={() => onPick(decision.moment)}
          >
            <Graded decision={decision} />
          </button>
        </li>
      ))}
    </ol>
  );
}
