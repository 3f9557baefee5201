import type { ReactNode } from 'react';
import { getCourse } from '@/app/_learning/course';
import { Dashboard } from './_parts/Dashboard';
import { getSpeaker, metadataFrom } from '@/app/_platform/language/server';
import { THEMES } from '@/lib/learning/puzzles/puzzle';
import { TitledPage } from '@/app/_shell/TitledPage';

export const generateMetadata = metadataFrom('dashboard.title', 'dashboard.lead');

export default async function DashboardPage(): Promise<ReactNode> {
  const [{ t }, { lessons }] = await Promise.all([getSpeaker(), getCourse()]);
  const byTheme = Object.fromEntries(
    THEMES.map((theme) => [theme, lessons.find(({ drills }) => drills.includes(theme))?.id]),
  );
  return (
    <TitledPage
      name="dashboard"
      kicker={t('trainer.title')}
      words={['trainer', 'theme', 'dashboard', 'improving', 'coach']}
      wide
    >
      <Dashboard lessons={byTheme} />
    </TitledPage>
  );
}
