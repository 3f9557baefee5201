import type { ReactNode } from 'react';
import { QuizPage } from './_parts/QuizPage';
import { Page } from '@/app/_ui/layout/Page';
import { SCENARIO_WORDS, Words, getSpeaker, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('quiz.title', 'quiz.lead');

export default async function QuizRoute(): Promise<ReactNode> {
  const { t } = await getSpeaker();
  return (
    <Words of={['quiz', ...SCENARIO_WORDS]}>
      <Page title={t('quiz.title')} lead={t('quiz.lead')} wide printsBare>
        <QuizPage />
      </Page>
    </Words>
  );
}
