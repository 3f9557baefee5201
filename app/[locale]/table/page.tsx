import type { ReactNode } from 'react';
import { Practice } from './_parts/Practice';
import { SCENARIO_WORDS, Words, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('practice.title', 'practice.lead');

export default function TablePage(): ReactNode {
  return (
    <Words of={['practice', 'people', 'analysis', 'two', ...SCENARIO_WORDS]}>
      <Practice />
    </Words>
  );
}
