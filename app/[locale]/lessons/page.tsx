import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { entriesOf, getCourse } from '@/app/_lesson/course';
import { ContinueButton, CourseList } from '@/app/_lesson/CourseList';
import { ShortPath } from '@/app/_lesson/ShortPath';
import { pageMetadata } from '@/app/_shell/metadata';
import { Page } from '@/app/_shell/Page';
import { Words, getSpeaker } from '@/app/_words/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('course.title'), t('course.lead'));
}

export default async function CoursePage(): Promise<ReactNode> {
  const { t, locale } = await getSpeaker();
  const lessons = entriesOf(await getCourse(), locale);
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
