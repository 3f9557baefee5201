import type { ReactNode } from 'react';
import { Glossary } from './_parts/Glossary';
import { getSpeaker, metadataFrom } from '@/app/_platform/language/server';
import { glossaryIn } from '@/lib/learning/glossary/entries';
import { TitledPage } from '@/app/_shell/TitledPage';

export const generateMetadata = metadataFrom('glossary.title', 'glossary.lead');

export default async function GlossaryPage(): Promise<ReactNode> {
  const { locale } = await getSpeaker();
  return (
    <TitledPage name="glossary" words={['glossary']}>
      <Glossary entries={glossaryIn(locale)} />
    </TitledPage>
  );
}
