'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useRules } from '@/app/_platform/rules/useRules';
import { Icon } from '@/app/_ui/Icon';
import { pathOf } from '@/app/_platform/browser/paths';
import { useIsLive, useStored } from '@/app/_platform/storage/useStored';
import { Word } from '@/app/_platform/language/Word';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { shortPathUnder, tallyLesson, type LessonOutline } from '@/lib/learning/lessons/outline';
import { PROGRESS } from '@/lib/learning/lessons/progress';
import styles from '@/app/_learning/CourseList.module.css';

/** "Am Freitag wird gespielt": the few lessons that get a beginner to the table. */
export function ShortPath({ lessons }: { lessons: readonly LessonOutline[] }): ReactNode {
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
