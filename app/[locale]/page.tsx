import type { ReactNode } from 'react';
import { getCourse } from '@/app/_learning/course';
import { Start } from './_parts/Start';
import { SCENARIO_WORDS, Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';
import { rowsOf, stepsOf } from '@/lib/authoring/outlines';

export const generateMetadata = metadataFrom('start.page-title', 'start.lead');

export default async function StartPage(): Promise<ReactNode> {
  const [{ locale }, course] = await Promise.all([getSpeaker(), getCourse()]);
  return (
    <Words of={['start', 'region', 'course', 'lesson', 'friday', ...SCENARIO_WORDS]}>
      <Start opener={course.specs[course.opener]} lessons={rowsOf(course, locale)} steps={stepsOf(course, locale)} />
    </Words>
  );
}
