import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { getCourse } from '@/app/_lesson/course';
import { pageMetadata } from '@/app/_shell/metadata';
import { Page } from '@/app/_shell/Page';
import { Dashboard } from '@/app/_trainer/Dashboard';
import { Words, getSpeaker } from '@/app/_words/server';
import { THEMES } from '@/lib/puzzles/puzzle';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('dashboard.title'), t('dashboard.lead'));
}

export default async function DashboardPage(): Promise<ReactNode> {
  const [{ t }, { lessons }] = await Promise.all([getSpeaker(), getCourse()]);
  const byTheme = Object.fromEntries(
    THEMES.map((theme) => [theme, lessons.find(({ drills }) => drills.includes(theme))?.id]),
  );
  return (
    <Words of={['trainer', 'theme', 'dashboard']}>
      <Page kicker={t('trainer.title')} title={t('dashboard.title')} lead={t('dashboard.lead')} wide>
        <Dashboard lessons={byTheme} />
      </Page>
    </Words>
  );
}
