import type { ReactNode } from 'react';
import { ActiveLinks, RuleSets } from './_parts/RuleSets';
import { getCourse } from '@/app/_learning/course';
import { ContinueButton } from '@/app/_learning/Continue';
import { RegionPicker } from '@/app/_house/RegionPicker';
import { WhenLive } from '@/app/_ui/layout/WhenLive';
import { getSpeaker, metadataFrom } from '@/app/_platform/language/server';
import { TitledPage } from '@/app/_shell/TitledPage';
import { rowsOf, stepsOf } from '@/lib/authoring/outlines';

export const generateMetadata = metadataFrom('region.title', 'region.lead');

export default async function RulesPage(): Promise<ReactNode> {
  const [{ t, locale }, course] = await Promise.all([getSpeaker(), getCourse()]);
  return (
    <TitledPage name="region" words={['region', 'course', 'friday', 'editor', 'sheet', 'file', 'refusal']}>
      <WhenLive>
        <RuleSets />
        <h2>{t('editor.list.regions')}</h2>
        <RegionPicker />
        <ActiveLinks />
        <ContinueButton lessons={rowsOf(course, locale)} steps={stepsOf(course, locale)} />
      </WhenLive>
    </TitledPage>
  );
}
