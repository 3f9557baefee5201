import type { ReactNode } from 'react';
import { getCourse } from '@/app/_learning/course';
import { Page } from '@/app/_ui/layout/Page';
import { Dashboard } from './_parts/Dashboard';
import { Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';
import { THEMES } from '@/lib/learning/puzzles/puzzle';

export const generateMetadata = metadataFrom('dashboard.title', 'dashboard.lead');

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
