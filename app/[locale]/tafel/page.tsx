import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Tafel } from './_parts/Tafel';
import { pageMetadata } from '@/app/_shell/metadata';
import { Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('tafel.title'), t('tafel.lead'));
}

export default async function TafelPage(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={['tafel', 'sheet', 'table', 'reason', 'refusal']}>
      <h1 className="unseen">{t('tafel.title')}</h1>
      <Tafel />
    </Words>
  );
}
