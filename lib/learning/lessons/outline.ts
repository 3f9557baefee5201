import type { Card } from '@/lib/engine';
import { holds, type Condition, type LessonRules } from '@/lib/house/settings/flags';
import type { Theme } from '@/lib/learning/puzzles/puzzle';
import { isSolved, type Progress } from './progress';

export const PARTS = ['playing', 'bidding', 'skill'] as const;

/** What a page needs to list a lesson and show how far the reader is. */
export interface LessonOutline {
  id: string;
  card: Card;
  /** With noun tokens, for a reader with local names. */
  written: { title: string; summary: string };
  /** The trainer's themes that practise it. */
  drills: Theme[];
  /** The part of the course that begins with it. */
  part?: (typeof PARTS)[number];
  /** The tables that need it. Others are led past it. */
  needed: Condition;
  tasks: { id: string; when: Condition[] }[];
}

/** The tasks that a reader with these rules gets to see. */
export const tasksUnder = (lesson: LessonOutline, rules: LessonRules): string[] =>
  lesson.tasks.filter(({ when }) => when.every((condition) => holds(condition, rules))).map(({ id }) => id);

export function tallyLesson(
  lesson: LessonOutline,
  rules: LessonRules,
  progress: Progress,
): { solved: number; total: number } {
  const tasks = tasksUnder(lesson, rules);
  return { solved: tasks.filter((task) => isSolved(progress, task)).length, total: tasks.length };
}

/** The last lesson worked on if it has untried tasks, else the next needed one that has; null once all were tried. */
export function lessonToContinue(
  lessons: readonly LessonOutline[],
  rules: LessonRules,
  progress: Progress,
): LessonOutline | null {
  const last = Math.max(
    0,
    lessons.findIndex(({ id }) => id === progress.last?.lesson),
  );
  const isOpen = (lesson: LessonOutline): boolean =>
    (lesson.id === progress.last?.lesson || holds(lesson.needed, rules)) &&
    tasksUnder(lesson, rules).some((task) => !progress.tasks[task]);
  return [...lessons.slice(last), ...lessons.slice(0, last)].find(isOpen) ?? null;
}
