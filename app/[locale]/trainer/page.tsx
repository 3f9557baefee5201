import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { pageMetadata } from '@/app/_shell/metadata';
import { Page } from '@/app/_shell/Page';
import { Hub } from '@/app/_trainer/Hub';
import { Words, getSpeaker } from '@/app/_words/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('trainer.title'), t('trainer.lead'));
}

export default async function TrainerPage(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={['trainer', 'theme', 'dashboard']}>
      <Page title={t('trainer.title')} lead={t('trainer.lead')} wide>
        <Hub />
      </Page>
    </Words>
  );
}
