import type { ReactNode } from 'react';
import { ChartPage } from './_parts/ChartPage';
import { SCENARIO_WORDS, metadataFrom } from '@/app/_platform/language/server';
import { TitledPage } from '@/app/_shell/TitledPage';

export const generateMetadata = metadataFrom('chart.title', 'chart.lead');

export default function ChartRoute(): ReactNode {
  return (
    <TitledPage name="chart" words={['chart', ...SCENARIO_WORDS]} wide>
      <ChartPage />
    </TitledPage>
  );
}
