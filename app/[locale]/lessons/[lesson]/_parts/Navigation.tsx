'use client';

import type { ReactNode } from 'react';
import { lessonAddress, useIsOnPath } from '@/app/_learning/lesson-address';
import { ProgressBar } from '@/app/_learning/LessonProgress';
import { pathOf } from '@/app/_platform/browser/paths';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useLessonRules } from '@/app/_platform/rules/useRules';
import { useIsLive, useStored } from '@/app/_platform/storage/useStored';
import { ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { Panel } from '@/app/_ui/layout/Page';
import { stepAfter, stepsUnder } from '@/lib/learning/lessons/friday-path';
import { tallyLesson, tasksUnder, type LessonOutline } from '@/lib/learning/lessons/outline';
import { PROGRESS, isSolved } from '@/lib/learning/lessons/progress';
import { useThemes } from '@/app/_learning/puzzles/useThemes';
import styles from './Prose.module.css';

type Stop = Pick<LessonOutline, 'id' | 'written' | 'needed'>;

/** Where a lesson stands. */
export interface Whereabouts {
  lesson: LessonOutline;
  /** Null for a lesson that only the path has. `ahead` begins with this lesson. */
  course: { number: number; total: number; ahead: readonly Stop[] } | null;
  /** Empty for a lesson that the path never has. */
  steps: readonly Stop[];
}

/** Its place in the course, unless the reader is on the path. */
const useCourse = ({ course, steps }: Whereabouts): Whereabouts['course'] =>
  useIsOnPath() && steps.length > 0 ? null : course;

export function Kicker({ at }: { at: Whereabouts }): ReactNode {
  const { t } = useSpeaker();
  const [course, steps] = [useCourse(at), stepsUnder(at.steps, useLessonRules())];
  const number = steps.findIndex(({ id }) => id === at.lesson.id) + 1;
  return (
    <span data-pending={!useIsLive() || undefined}>
      {course
        ? t('lesson.kicker', { number: course.number, total: course.total })
        : t('friday.kicker', { number, total: steps.length })}
    </span>
  );
}

export function LessonEnd({ at }: { at: Whereabouts }): ReactNode {
  const { t, write, locale } = useSpeaker();
  const [rules, progress, course] = [useLessonRules(), useStored(PROGRESS), useCourse(at)];
  const [{ lesson, steps }, themes] = [at, useThemes()];
  const next = stepAfter(course?.ahead ?? steps, lesson.id, rules);
  const drill = course && lesson.drills.find((theme) => themes.includes(theme));
  const tasks = tasksUnder(lesson, rules);
  const done = t(tasks.length > 0 ? 'lesson.finished' : 'lesson.no-tasks');
  const open = tasks.find((task) => !isSolved(progress, task));
  return (
    <Panel title={open ? t('lesson.solved', tallyLesson(lesson, rules, progress)) : done}>
      <ProgressBar lesson={lesson} />
      <ButtonRow className={styles.onward} data-pending={!useIsLive() || undefined}>
        <ButtonLink
          look="primary"
          href={next ? lessonAddress(locale, next.id, !course) : pathOf(locale, course ? 'lessons' : 'crib')}
        >
          {next
            ? t('lesson.next', { title: write(next.written.title) })
            : t(course ? 'lesson.overview' : 'friday.to-crib')}
          <Icon name="next" />
        </ButtonLink>
        {drill && (
          <ButtonLink href={pathOf(locale, 'trainer', drill)}>
            {t('lesson.drill', { theme: t(`theme.${drill}`) })}
          </ButtonLink>
        )}
        {!course && (
          <ButtonLink href={pathOf(locale, 'friday')} prefetch={false}>
            {t('friday.overview')}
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
