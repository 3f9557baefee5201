import Link from 'next/link';
import type { ReactNode } from 'react';
import { lessonAddress } from '@/app/_learning/lesson-address';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useStored } from '@/app/_platform/storage/useStored';
import { Icon } from '@/app/_ui/Icon';
import type { LessonRules } from '@/lib/house/settings/flags';
import { minutesOf, type Step } from '@/lib/learning/lessons/friday-path';
import { tallyLesson, tasksUnder } from '@/lib/learning/lessons/outline';
import { PROGRESS } from '@/lib/learning/lessons/progress';
import styles from './Steps.module.css';

interface RowProps {
  href: string | null;
  mark: ReactNode;
  title: string;
  aside: string;
  isNext: boolean;
  isDone?: boolean;
}

function Row({ href, mark, title, aside, isNext, isDone }: RowProps): ReactNode {
  const content = (
    <>
      <span className={styles.mark} aria-hidden>
        {isDone ? <Icon name="check" /> : mark}
      </span>
      <span className={styles.title}>{title}</span> <span className={styles.aside}>{aside}</span>
    </>
  );
  return (
    <li aria-current={isNext ? 'step' : undefined} data-done={isDone || undefined}>
      {href ? (
        <Link href={href} className={styles.row} prefetch={false}>
          {content}
        </Link>
      ) : (
        <span className={styles.row}>{content}</span>
      )}
    </li>
  );
}

interface Props {
  /** Those that apply under the rules. */
  steps: readonly Step[];
  rules: LessonRules;
  /** The step to go on with; null for the crib card. */
  next: string | null;
  /** Lessons follow the reader's rules, so those of other rules are no links. */
  isOwn: boolean;
  crib: string;
}

export function Steps({ steps, rules, next, isOwn, crib }: Props): ReactNode {
  const { t, write, locale } = useSpeaker();
  const progress = useStored(PROGRESS);
  return (
    <ol className={styles.steps} aria-label={t('friday.steps')}>
      {steps.map((step, index) => {
        const tally = tallyLesson(step, rules, progress);
        const isBegun = tasksUnder(step, rules).some((task) => progress.tasks[task]);
        return (
          <Row
            key={step.id}
            href={isOwn ? lessonAddress(locale, step.id, true) : null}
            mark={index + 1}
            title={write(step.written.title)}
            aside={isBegun ? t('friday.solved', tally) : t('friday.minutes', { minutes: minutesOf(step, rules) })}
            isNext={step.id === next}
            isDone={tally.total > 0 && tally.solved === tally.total}
          />
        );
      })}
      <Row
        href={crib}
        mark={<Icon name="place" />}
        title={t('friday.crib')}
        aside={t('friday.crib-aside')}
        isNext={next === null}
      />
    </ol>
  );
}
