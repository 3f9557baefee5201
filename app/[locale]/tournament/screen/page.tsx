import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Words, metadataFrom } from '@/app/_platform/language/server';
import { Screen } from './_parts/Screen';

export const generateMetadata = async (): Promise<Metadata> => ({
  ...(await metadataFrom('desk.screen.title', 'desk.screen.lead')()),
  robots: { index: false },
});

export default function ScreenPage(): ReactNode {
  return (
    <Words of={['desk']}>
      <Screen />
    </Words>
  );
}
