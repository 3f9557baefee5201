import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Compare } from './_parts/Compare';
import { pageMetadata } from '@/app/_shell/metadata';
import { Page } from '@/app/_ui/layout/Page';
import { SCENARIO_WORDS, Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('compare.title'), t('compare.lead'));
}

export default async function ComparePage(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={['compare', 'example', 'setting', 'sheet', ...SCENARIO_WORDS]}>
      <Page title={t('compare.title')} lead={t('compare.lead')}>
        <Compare />
      </Page>
    </Words>
  );
}
