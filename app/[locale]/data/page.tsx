import type { ReactNode } from 'react';
import { Backup } from './_parts/Backup';
import { Page } from '@/app/_ui/layout/Page';
import { Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('backup.title', 'backup.lead');

export default async function DataPage(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={['backup']}>
      <Page title={t('backup.title')} lead={t('backup.lead')}>
        <Backup />
      </Page>
    </Words>
  );
}
