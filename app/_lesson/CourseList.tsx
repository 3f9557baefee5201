'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useRules } from '@/app/_rules/useRules';
import { ButtonLink } from '@/app/_shell/Button';
import { Icon } from '@/app/_shell/Icon';
import { pathOf, pictureOf } from '@/app/_shell/paths';
import { useStored } from '@/app/_storage/useStored';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { lessonToContinue, tasksUnder, type LessonEntry } from '@/lib/lessons/entry';
import { PROGRESS } from '@/lib/storage/progress';
import styles from './CourseList.module.css';
import { ProgressBar } from './LessonProgress';

export function CourseList({ lessons }: { lessons: readonly LessonEntry[] }): ReactNode {
  const { locale } = useSpeaker();
  return (
    <ol className={styles.list}>
      {lessons.map((lesson, index) => (
        <li key={lesson.id}>
          <Link href={pathOf(locale, 'lessons', lesson.id)} className={styles.lesson}>
            <img src={pictureOf(lesson.card)} alt="" width={55} height={88} />
            <span className={styles.text}>
              <span className={styles.title}>
                <span className={styles.number}>{index + 1}</span> {lesson.title}
              </span>
              <span className={styles.summary}>{lesson.summary}</span>
              <ProgressBar lesson={lesson} />
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}

/** Starts the course, or leads back to the task after the last one tried. */
export function ContinueButton({ lessons }: { lessons: readonly LessonEntry[] }): ReactNode {
  const { t, locale } = useSpeaker();
  const [rules, progress] = [useRules(), useStored(PROGRESS)];
  const lesson = lessonToContinue(lessons, rules, progress);
  const tasks = lesson ? tasksUnder(lesson, rules) : [];
  const untried = tasks.findIndex((task) => !progress.tasks[task]);
  const href = lesson
    ? pathOf(locale, 'lessons', lesson.id) + (untried > 0 ? `#after-${tasks[untried - 1]}` : '')
    : pathOf(locale, 'lessons');
  return (
    <ButtonLink look="primary" href={href} className={styles.continue}>
      {!lesson ? t('course.repeat') : progress.last ? t('course.continue', { title: lesson.title }) : t('course.begin')}
      <Icon name="next" />
    </ButtonLink>
  );
}
