'use client';

import type { ReactNode } from 'react';
import { useRules } from '@/app/_platform/rules/useRules';
import { ButtonLink } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { pathOf } from '@/app/_platform/browser/paths';
import { Tile, Tiles } from '@/app/_ui/layout/Tiles';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { Word } from '@/app/_platform/language/Word';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { lessonToContinue, tasksUnder, type LessonOutline } from '@/lib/learning/lessons/outline';
import { OPEN_TASKS, withoutVerdicts } from '@/lib/learning/lessons/open-tasks';
import { PROGRESS } from '@/lib/learning/lessons/progress';
import styles from './CourseList.module.css';
import { ProgressBar } from './LessonProgress';

export function CourseList({ lessons }: { lessons: readonly LessonOutline[] }): ReactNode {
  const { t, locale } = useSpeaker();
  const starts = lessons.flatMap(({ part }, from) => (part ? [{ part, from }] : []));
  return starts.map(({ part, from }, index) => (
    <section key={part} className={styles.part}>
      <h2>{t(`course.part.${part}`)}</h2>
      <Tiles>
        {lessons.slice(from, starts.at(index + 1)?.from).map((lesson, offset) => (
          <Tile
            key={lesson.id}
            href={pathOf(locale, 'lessons', lesson.id)}
            card={lesson.card}
            number={from + offset + 1}
            title={<Word of={lesson.written.title} />}
            summary={<Word of={lesson.written.summary} />}
          >
            <ProgressBar lesson={lesson} />
          </Tile>
        ))}
      </Tiles>
    </section>
  ));
}

/** Starts the course, or leads back to the task after the last one tried. */
export function ContinueButton({ lessons }: { lessons: readonly LessonOutline[] }): ReactNode {
  const { t, write, locale } = useSpeaker();
  const [rules, progress] = [useRules(), useStored(PROGRESS)];
  const lesson = lessonToContinue(lessons, rules, progress);
  const tasks = lesson ? tasksUnder(lesson, rules) : [];
  const untried = tasks.findIndex((task) => !progress.tasks[task]);
  const href = lesson
    ? pathOf(locale, 'lessons', lesson.id) + (untried > 0 ? `#after-${tasks[untried - 1]}` : '')
    : pathOf(locale, 'lessons');
  // Verdicts that came back above the place would push it off the screen.
  const foldVerdicts = (): void => storeOf(OPEN_TASKS).update(withoutVerdicts);
  return (
    <ButtonLink look="primary" href={href} onClick={foldVerdicts} className="at-start">
      {!lesson
        ? t('course.repeat')
        : progress.last
          ? t('course.continue', { title: write(lesson.written.title) })
          : t('course.begin')}
      <Icon name="next" />
    </ButtonLink>
  );
}
