import type { ReactNode } from 'react';
import { Backup } from './_parts/Backup';
import { metadataFrom } from '@/app/_platform/language/server';
import { TitledPage } from '@/app/_shell/TitledPage';

export const generateMetadata = metadataFrom('backup.title', 'backup.lead');

export default function DataPage(): ReactNode {
  return (
    <TitledPage name="backup" words={['backup']}>
      <Backup />
    </TitledPage>
  );
}
