import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Referee } from './_parts/Referee';
import { pageMetadata } from '@/app/_shell/metadata';
import { Page } from '@/app/_ui/layout/Page';
import { Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('referee.title'), t('referee.lead'));
}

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
