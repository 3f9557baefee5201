import type { ReactNode } from 'react';
import { rowsOf, getCourse } from '@/app/_learning/course';
import { ContinueButton, CourseList } from '@/app/_learning/CourseList';
import { ShortPath } from './_parts/ShortPath';
import { Page } from '@/app/_ui/layout/Page';
import { Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('course.title', 'course.lead');

export default async function CoursePage(): Promise<ReactNode> {
  const { t, locale } = await getSpeaker();
  const lessons = rowsOf(await getCourse(), locale);
  return (
    <Words of={['course', 'lesson']}>
      <Page title={t('course.title')} lead={t('course.lead')} wide>
        <ContinueButton lessons={lessons} />
        <ShortPath lessons={lessons} />
        <CourseList lessons={lessons} />
      </Page>
    </Words>
  );
}
