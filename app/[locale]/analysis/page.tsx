import type { ReactNode } from 'react';
import { DeferredAnalysis } from './_parts/DeferredAnalysis';
import { SCENARIO_WORDS, metadataFrom } from '@/app/_platform/language/server';
import { TitledPage } from '@/app/_shell/TitledPage';

export const generateMetadata = metadataFrom('analysis.title', 'analysis.lead');

export default function AnalysisPage(): ReactNode {
  return (
    <TitledPage name="analysis" words={['analysis', 'two', ...SCENARIO_WORDS]} wide>
      <DeferredAnalysis />
    </TitledPage>
  );
}
