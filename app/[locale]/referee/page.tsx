import type { ReactNode } from 'react';
import { Referee } from './_parts/Referee';
import { metadataFrom } from '@/app/_platform/language/server';
import { TitledPage } from '@/app/_shell/TitledPage';

export const generateMetadata = metadataFrom('referee.title', 'referee.lead');

export default function RefereePage(): ReactNode {
  return (
    <TitledPage name="referee" words={['referee', 'table', 'task', 'reason']} wide>
      <Referee />
    </TitledPage>
  );
}
