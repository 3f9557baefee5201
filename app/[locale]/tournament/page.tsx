import type { ReactNode } from 'react';
import { Words, metadataFrom } from '@/app/_platform/language/server';
import { Tournaments } from './_parts/Tournaments';

export const generateMetadata = metadataFrom('desk.title', 'desk.lead');

export default function TournamentPage(): ReactNode {
  return (
    <Words of={['desk', 'mode', 'modeEditor']}>
      <Tournaments />
    </Words>
  );
}
