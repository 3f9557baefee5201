import type { ReactNode } from 'react';
import { Glossary } from './_parts/Glossary';
import { Page } from '@/app/_ui/layout/Page';
import { Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';
import { glossaryIn } from '@/lib/learning/glossary/entries';

export const generateMetadata = metadataFrom('glossary.title', 'glossary.lead');

export default async function GlossaryPage(): Promise<ReactNode> {
  const { t, locale } = await getSpeaker();
  return (
    <Words of={['glossary']}>
      <Page title={t('glossary.title')} lead={t('glossary.lead')}>
        <Glossary entries={glossaryIn(locale)} />
      </Page>
    </Words>
  );
}
