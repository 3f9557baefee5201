import type { ReactNode } from 'react';
import { getCourse } from '@/app/_learning/course';
import { PATH_WORDS, Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';
import { stepsOf } from '@/lib/authoring/outlines';
import { Friday } from './_parts/Friday';

export const generateMetadata = metadataFrom('friday.title', 'friday.description');

export default async function FridayPage(): Promise<ReactNode> {
  const [{ locale }, course] = await Promise.all([getSpeaker(), getCourse()]);
  return (
    <Words of={['region', ...PATH_WORDS]}>
      <Friday steps={stepsOf(course, locale)} />
    </Words>
  );
}
