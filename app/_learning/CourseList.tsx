'use client';

import type { ReactNode } from 'react';
import { pathOf } from '@/app/_platform/browser/paths';
import { Tile, Tiles } from '@/app/_ui/layout/Tiles';
import { Word } from '@/app/_platform/language/Word';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { LessonOutline } from '@/lib/learning/lessons/outline';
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
