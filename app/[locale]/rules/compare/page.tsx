import type { ReactNode } from 'react';
import { Compare } from './_parts/Compare';
import { SCENARIO_WORDS, metadataFrom } from '@/app/_platform/language/server';
import { TitledPage } from '@/app/_shell/TitledPage';

export const generateMetadata = metadataFrom('compare.title', 'compare.lead');

export default function ComparePage(): ReactNode {
  return (
    <TitledPage name="compare" words={['compare', 'example', 'setting', 'sheet', 'mode', ...SCENARIO_WORDS]}>
      <Compare />
    </TitledPage>
  );
}
