import { loadCourse, type Course } from '@/lib/authoring/course';
import { guardTasks } from '@/lib/authoring/task-settings';

const load = async (): Promise<Course> => guardTasks(await loadCourse());

let loaded: Promise<Course> | undefined;

/** Read once for a build, and anew for every page while an author writes. */
export const getCourse = (): Promise<Course> => (process.env.NODE_ENV === 'development' ? load() : (loaded ??= load()));
