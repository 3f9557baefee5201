import type { Locale } from '@/lib/language';
import type { Step } from '@/lib/learning/lessons/friday-path';
import type { LessonOutline } from '@/lib/learning/lessons/outline';
import type { Course, Lesson } from './course';

export function outlineOf({ id, card, drills, part, text, if: flag }: Lesson, locale: Locale): LessonOutline {
  const { written, uses } = text[locale];
  const needed = { all: flag ? [flag] : [], none: [] };
  return { id, card, drills, part, written, needed, tasks: uses.map((use) => ({ id: use.id, when: use.when })) };
}

/** The lessons of the whole course. */
export const rowsOf = ({ lessons }: Course, locale: Locale): LessonOutline[] =>
  lessons.filter(({ onlyOnPath }) => !onlyOnPath).map((lesson) => outlineOf(lesson, locale));

/** The path to a first Partie, for every table. */
export const stepsOf = ({ path }: Course, locale: Locale): Step[] =>
  path.map(({ lesson, needed }) => ({ ...outlineOf(lesson, locale), needed, passages: lesson.text[locale].passages }));

/** Whether every way to a lesson leads through the one that teaches counting. The path to a first Partie does not. */
export function knowsThumbRules({ lessons, path, specs }: Course, id: string): boolean {
  const first = lessons.findIndex(({ tasks }) => tasks.some((task) => specs[task].kind === 'WhatDoYouCount'));
  const isOnPath = path.some(({ lesson }) => lesson.id === id);
  return first >= 0 && !isOnPath && lessons.slice(first).some((lesson) => lesson.id === id);
}
