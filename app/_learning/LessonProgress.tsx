'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useLessonRules } from '@/app/_platform/rules/useRules';
import { Icon } from '@/app/_ui/Icon';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { tallyLesson, tasksUnder, type LessonOutline } from '@/lib/learning/lessons/outline';
import { PROGRESS, type Progress } from '@/lib/learning/lessons/progress';
import styles from './LessonProgress.module.css';

const lookOf = (progress: Progress, task: string): 'solved' | 'missed' | 'skipped' | undefined => {
  const mark = progress.tasks[task];
  return mark === 'first-try' ? 'solved' : mark;
};

/** The best result so far, on the task's upper edge, where it takes no room. */
export function TaskMark({ task }: { task: string }): ReactNode {
  const { t } = useSpeaker();
  const look = lookOf(useStored(PROGRESS), task);
  if (!look) return null;
  return (
    <p className={styles.mark} data-task-mark={look}>
      {look === 'solved' && <Icon name="check" />} {t(`lesson.mark.${look}`)}
    </p>
  );
}

/** One segment a task: full when solved, hatched when missed, dashed when skipped. */
export function ProgressBar({ lesson, sticky }: { lesson: LessonOutline; sticky?: boolean }): ReactNode {
  const { t } = useSpeaker();
  const [rules, progress] = [useLessonRules(), useStored(PROGRESS)];
  return (
    <span
      className={clsx(styles.bar, sticky && styles.sticky)}
      role="img"
      aria-label={t('lesson.solved', tallyLesson(lesson, rules, progress))}
    >
      {tasksUnder(lesson, rules).map((task) => (
        <span key={task} data-look={lookOf(progress, task)} />
      ))}
    </span>
  );
}
