import type { ReactNode } from 'react';
import { Referee } from './_parts/Referee';
import { Page } from '@/app/_ui/layout/Page';
import { Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('referee.title', 'referee.lead');

export default async function RefereePage(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={['referee', 'table', 'task', 'reason']}>
      <Page title={t('referee.title')} lead={t('referee.lead')} wide>
        <Referee />
      </Page>
    </Words>
  );
}
