import type { ReactNode } from 'react';
import { Tafel } from './_parts/Tafel';
import { Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('tafel.title', 'tafel.lead');

export default async function TafelPage(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={['tafel', 'sheet', 'table', 'reason', 'refusal', 'two']}>
      <h1 className="unseen">{t('tafel.title')}</h1>
      <Tafel />
    </Words>
  );
}
