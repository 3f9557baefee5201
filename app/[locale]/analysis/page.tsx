import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DeferredAnalysis } from './_parts/DeferredAnalysis';
import { pageMetadata } from '@/app/_shell/metadata';
import { Page } from '@/app/_ui/layout/Page';
import { SCENARIO_WORDS, Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('analysis.title'), t('analysis.lead'));
}

export default async function AnalysisPage(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={['analysis', ...SCENARIO_WORDS]}>
      <Page title={t('analysis.title')} lead={t('analysis.lead')} wide>
        <DeferredAnalysis />
      </Page>
    </Words>
  );
}
