import type { ReactNode } from 'react';
import { rowsOf, getCourse } from '@/app/_learning/course';
import { ContinueButton, CourseList } from '@/app/_learning/CourseList';
import { ShortPath } from './_parts/ShortPath';
import { getSpeaker, metadataFrom } from '@/app/_platform/language/server';
import { TitledPage } from '@/app/_shell/TitledPage';

export const generateMetadata = metadataFrom('course.title', 'course.lead');

export default async function CoursePage(): Promise<ReactNode> {
  const { locale } = await getSpeaker();
  const lessons = rowsOf(await getCourse(), locale);
  return (
    <TitledPage name="course" words={['course', 'lesson']} wide>
      <ContinueButton lessons={lessons} />
      <ShortPath lessons={lessons} />
      <CourseList lessons={lessons} />
    </TitledPage>
  );
}
