import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ActiveLinks, RuleSets } from '@/app/_editor/RuleSets';
import { entriesOf, getCourse } from '@/app/_lesson/course';
import { ContinueButton } from '@/app/_lesson/CourseList';
import { RegionPicker } from '@/app/_rules/RegionPicker';
import { pageMetadata } from '@/app/_shell/metadata';
import { Page } from '@/app/_shell/Page';
import { WhenLive } from '@/app/_shell/WhenLive';
import { Words, getSpeaker } from '@/app/_words/server';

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
          <ContinueButton lessons={entriesOf(await getCourse(), locale)} />
        </WhenLive>
      </Page>
    </Words>
  );
}
