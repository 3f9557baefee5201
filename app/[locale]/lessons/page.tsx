import type { ReactNode } from 'react';
import { getCourse } from '@/app/_learning/course';
import { ContinueButton } from '@/app/_learning/Continue';
import { CourseList } from '@/app/_learning/CourseList';
import { FridaySignpost } from '@/app/_learning/friday/FridaySignpost';
import { getSpeaker, metadataFrom } from '@/app/_platform/language/server';
import { TitledPage } from '@/app/_shell/TitledPage';
import { rowsOf, stepsOf } from '@/lib/authoring/outlines';

export const generateMetadata = metadataFrom('course.title', 'course.lead');

export default async function CoursePage(): Promise<ReactNode> {
  const [{ locale }, course] = await Promise.all([getSpeaker(), getCourse()]);
  const [lessons, steps] = [rowsOf(course, locale), stepsOf(course, locale)];
  return (
    <TitledPage name="course" words={['course', 'lesson', 'friday']} wide>
      <ContinueButton lessons={lessons} steps={steps} />
      <FridaySignpost steps={steps} />
      <CourseList lessons={lessons} />
    </TitledPage>
  );
}
