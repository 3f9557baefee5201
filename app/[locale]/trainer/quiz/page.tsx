import type { ReactNode } from 'react';
import { QuizPage } from './_parts/QuizPage';
import { SCENARIO_WORDS, metadataFrom } from '@/app/_platform/language/server';
import { TitledPage } from '@/app/_shell/TitledPage';

export const generateMetadata = metadataFrom('quiz.title', 'quiz.lead');

export default function QuizRoute(): ReactNode {
  return (
    <TitledPage name="quiz" words={['quiz', ...SCENARIO_WORDS]} wide printsBare>
      <QuizPage />
    </TitledPage>
  );
}
