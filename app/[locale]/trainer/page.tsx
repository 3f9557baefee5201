import type { ReactNode } from 'react';
import { DrillList } from './_parts/DrillList';
import { metadataFrom } from '@/app/_platform/language/server';
import { TitledPage } from '@/app/_shell/TitledPage';

export const generateMetadata = metadataFrom('trainer.title', 'trainer.lead');

export default function TrainerPage(): ReactNode {
  return (
    <TitledPage name="trainer" words={['trainer', 'theme', 'dashboard']} wide>
      <DrillList />
    </TitledPage>
  );
}
