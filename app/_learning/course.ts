import { loadCourse, type Course } from '@/lib/authoring/course';
import type { LessonOutline } from '@/lib/learning/lessons/outline';
import type { Locale } from '@/lib/language';

let loaded: Promise<Course> | undefined;

/** Read once for a build, and anew for every page while an author writes. */
export const getCourse = (): Promise<Course> =>
  process.env.NODE_ENV === 'development' ? loadCourse() : (loaded ??= loadCourse());

export const rowsOf = ({ lessons }: Course, locale: Locale): LessonOutline[] =>
  lessons.map(({ id, card, drills, part, shortPath, text }) => {
    const { written, uses } = text[locale];
    return { id, card, drills, part, shortPath, written, tasks: uses.map((use) => ({ id: use.id, when: use.when })) };
  });
