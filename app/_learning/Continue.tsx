'use client';

import type { ReactNode } from 'react';
import { pathOf } from '@/app/_platform/browser/paths';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useLessonRules } from '@/app/_platform/rules/useRules';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { ButtonLink } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import type { LessonRules } from '@/lib/house/settings/flags';
import { stepsUnder, type Step } from '@/lib/learning/lessons/friday-path';
import { OPEN_TASKS, withoutVerdicts } from '@/lib/learning/lessons/open-tasks';
import { lessonToContinue, tasksUnder, type LessonOutline } from '@/lib/learning/lessons/outline';
import { PROGRESS } from '@/lib/learning/lessons/progress';
import { lessonAddress } from './lesson-address';

interface Place {
  /** Null once every task was tried. */
  lesson: LessonOutline | null;
  href: string;
}

/** The task after the last one tried. After them all come the path's crib card or the course's overview. */
export function usePlace(lessons: readonly LessonOutline[], rules: LessonRules, onPath: boolean): Place {
  const [{ locale }, progress] = [useSpeaker(), useStored(PROGRESS)];
  const lesson = lessonToContinue(lessons, rules, progress);
  if (!lesson) return { lesson, href: pathOf(locale, onPath ? 'crib' : 'lessons') };
  const tasks = tasksUnder(lesson, rules);
  const untried = tasks.findIndex((task) => !progress.tasks[task]);
  const after = untried > 0 ? `#after-${tasks[untried - 1]}` : '';
  return { lesson, href: lessonAddress(locale, lesson.id, onPath) + after };
}

/** Verdicts that came back above the place would push it off the screen. */
export const foldVerdicts = (): void => storeOf(OPEN_TASKS).update(withoutVerdicts);

interface Props {
  lessons: readonly LessonOutline[];
  steps: readonly Step[];
}

/** Starts the course, or leads back to where the reader stopped: in the course or on the path. */
export function ContinueButton({ lessons, steps }: Props): ReactNode {
  const { t, write } = useSpeaker();
  const [rules, { last }] = [useLessonRules(), useStored(PROGRESS)];
  const path = last?.onPath ? stepsUnder(steps, rules) : null;
  const { lesson, href } = usePlace(path ?? lessons, rules, path !== null);
  const onward = lesson && (last ? t('course.continue', { title: write(lesson.written.title) }) : t('course.begin'));
  return (
    <ButtonLink look="primary" href={href} onClick={foldVerdicts} className="at-start">
      {onward ?? t(path ? 'friday.to-crib' : 'course.repeat')}
      <Icon name="next" />
    </ButtonLink>
  );
}
