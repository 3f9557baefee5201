import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Practice } from './_parts/Practice';
import { pageMetadata } from '@/app/_shell/metadata';
import { SCENARIO_WORDS, Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('practice.title'), t('practice.lead'));
}

export default function TablePage(): ReactNode {
  return (
    <Words of={['practice', 'analysis', ...SCENARIO_WORDS]}>
      <Practice />
    </Words>
  );
}
