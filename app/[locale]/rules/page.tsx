import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ActiveLinks, RuleSets } from './_parts/RuleSets';
import { rowsOf, getCourse } from '@/app/_learning/course';
import { ContinueButton } from '@/app/_learning/CourseList';
import { RegionPicker } from '@/app/_house/RegionPicker';
import { pageMetadata } from '@/app/_shell/metadata';
import { Page } from '@/app/_ui/layout/Page';
import { WhenLive } from '@/app/_ui/layout/WhenLive';
import { Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('region.title'), t('region.lead'));
}

export default async function RulesPage(): Promise<ReactNode> {
  const { t, locale } = await getSpeaker();
  return (
    <Words of={['region', 'course', 'editor', 'sheet', 'file', 'refusal']}>
      <Page title={t('region.title')} lead={t('region.lead')}>
        <WhenLive>
          <RuleSets />
          <h2>{t('editor.list.regions')}</h2>
          <RegionPicker />
          <ActiveLinks />
          <ContinueButton lessons={rowsOf(await getCourse(), locale)} />
        </WhenLive>
      </Page>
    </Words>
  );
}
