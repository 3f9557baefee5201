'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useRules } from '@/app/_rules/useRules';
import { Icon } from '@/app/_shell/Icon';
import { pathOf } from '@/app/_shell/paths';
import { useIsLive, useStored } from '@/app/_storage/useStored';
import { Word } from '@/app/_words/Word';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { shortPathUnder, tallyLesson, type LessonEntry } from '@/lib/lessons/entry';
import { PROGRESS } from '@/lib/storage/progress';
import styles from './CourseList.module.css';

/** "Am Freitag wird gespielt": the few lessons that get a beginner to the table. */
export function ShortPath({ lessons }: { lessons: readonly LessonEntry[] }): ReactNode {
  const { t, locale } = useSpeaker();
  const [rules, progress] = [useRules(), useStored(PROGRESS)];
  return (
    <section className={styles.path} data-pending={!useIsLive() || undefined}>
      <h2>{t('course.path')}</h2>
      <p>{t('course.path-text')}</p>
      <ol>
        {shortPathUnder(lessons, rules).map((lesson, index) => {
          const { solved, total } = tallyLesson(lesson, rules, progress);
          return (
            <li key={lesson.id}>
              <Link href={pathOf(locale, 'lessons', lesson.id)} prefetch={false}>
                <span className={styles.step}>{solved === total ? <Icon name="check" /> : index + 1}</span>
                <Word of={lesson.written.title} />
                {solved === total && <span className="unseen">{t('lesson.finished')}</span>}
              </Link>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
