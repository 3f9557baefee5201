'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useRules } from '@/app/_platform/rules/useRules';
import { ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { Panel } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { shortPathUnder, tallyLesson, tasksUnder, type LessonOutline } from '@/lib/learning/lessons/outline';
import { themesFor } from '@/lib/learning/puzzles/offered';
import { PROGRESS, isSolved, type Progress } from '@/lib/learning/lessons/progress';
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
  const [rules, progress] = [useRules(), useStored(PROGRESS)];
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

export function LessonEnd({
  lesson,
  later,
}: {
  lesson: LessonOutline;
  later: readonly Pick<LessonOutline, 'id' | 'written' | 'shortPath'>[];
}): ReactNode {
  const { t, write, locale } = useSpeaker();
  const [rules, progress] = [useRules(), useStored(PROGRESS)];
  const tally = tallyLesson(lesson, rules, progress);
  const next = later.at(0);
  const nextOnPath = lesson.shortPath && shortPathUnder(later, rules).at(0);
  const drill = lesson.drills.find((theme) => themesFor(rules).includes(theme));
  const open = tasksUnder(lesson, rules).find((task) => !isSolved(progress, task));
  return (
    <Panel title={open ? t('lesson.solved', tally) : t('lesson.finished')}>
      <ProgressBar lesson={lesson} />
      <ButtonRow className={styles.onward}>
        <ButtonLink look="primary" href={next ? pathOf(locale, 'lessons', next.id) : pathOf(locale, 'lessons')}>
          {next ? t('lesson.next', { title: write(next.written.title) }) : t('lesson.overview')} <Icon name="next" />
        </ButtonLink>
        {nextOnPath && nextOnPath !== next && (
          <ButtonLink href={pathOf(locale, 'lessons', nextOnPath.id)}>
            {t('lesson.next-on-path', { title: write(nextOnPath.written.title) })}
          </ButtonLink>
        )}
        {drill && (
          <ButtonLink href={pathOf(locale, 'trainer', drill)}>
            {t('lesson.drill', { theme: t(`theme.${drill}`) })}
          </ButtonLink>
        )}
        {open && (
          <ButtonLink look="quiet" href={`#${open}`}>
            {t('lesson.to-open-task')}
          </ButtonLink>
        )}
      </ButtonRow>
    </Panel>
  );
}
