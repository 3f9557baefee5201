import type { ReactNode } from 'react';
import { Page } from '@/app/_ui/layout/Page';
import { DrillList } from './_parts/DrillList';
import { Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('trainer.title', 'trainer.lead');

export default async function TrainerPage(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={['trainer', 'theme', 'dashboard']}>
      <Page title={t('trainer.title')} lead={t('trainer.lead')} wide>
        <DrillList />
      </Page>
    </Words>
  );
}
