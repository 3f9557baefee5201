import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Backup } from './_parts/Backup';
import { pageMetadata } from '@/app/_shell/metadata';
import { Page } from '@/app/_ui/layout/Page';
import { Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('backup.title'), t('backup.lead'));
}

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
