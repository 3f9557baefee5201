import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { rowsOf, getCourse } from '@/app/_learning/course';
import { pageMetadata } from '@/app/_shell/metadata';
import { Start } from './_parts/Start';
import { SCENARIO_WORDS, Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('start.page-title'), t('start.lead'));
}

export default async function StartPage(): Promise<ReactNode> {
  const [{ locale }, course] = await Promise.all([getSpeaker(), getCourse()]);
  return (
    <Words of={['start', 'region', 'course', 'lesson', ...SCENARIO_WORDS]}>
      <Start opener={course.specs[course.opener]} lessons={rowsOf(course, locale)} />
    </Words>
  );
}
