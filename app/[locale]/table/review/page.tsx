import type { ReactNode } from 'react';
import { Review } from './_parts/Review';
import { Page } from '@/app/_ui/layout/Page';
import { Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('review.title', 'review.lead');

export default async function ReviewPage(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={['review', 'people', 'table', 'coach', 'refusal', 'two']}>
      <Page title={t('review.title')} wide>
        <Review />
      </Page>
    </Words>
  );
}
