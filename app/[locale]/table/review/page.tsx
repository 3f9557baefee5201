import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Review } from './_parts/Review';
import { pageMetadata } from '@/app/_shell/metadata';
import { Page } from '@/app/_ui/layout/Page';
import { Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('review.title'), t('review.lead'));
}

export default async function ReviewPage(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={['review', 'table', 'coach', 'refusal']}>
      <Page title={t('review.title')} wide>
        <Review />
      </Page>
    </Words>
  );
}
