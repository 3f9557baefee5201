import { loadCourse } from '@/lib/authoring/course';

/** Compiled once for all the test files that a worker runs. */
export const course = await loadCourse();
