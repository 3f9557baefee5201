import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Words, metadataFrom } from '@/app/_platform/language/server';
import { LinkedStandings } from './_parts/LinkedStandings';

export const generateMetadata = async (): Promise<Metadata> => ({
  ...(await metadataFrom('desk.linked.title', 'desk.linked.lead')()),
  robots: { index: false },
});

export default function StandingsPage(): ReactNode {
  return (
    <Words of={['desk']}>
      <LinkedStandings />
    </Words>
  );
}
