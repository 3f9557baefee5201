import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { rowsOf, getCourse } from '@/app/_learning/course';
import { ContinueButton, CourseList } from '@/app/_learning/CourseList';
import { ShortPath } from './_parts/ShortPath';
import { pageMetadata } from '@/app/_shell/metadata';
import { Page } from '@/app/_ui/layout/Page';
import { Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('course.title'), t('course.lead'));
}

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
