import type { ReactNode } from 'react';
import { DeferredAnalysis } from './_parts/DeferredAnalysis';
import { Page } from '@/app/_ui/layout/Page';
import { SCENARIO_WORDS, Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('analysis.title', 'analysis.lead');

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
