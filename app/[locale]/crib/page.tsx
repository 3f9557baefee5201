import type { ReactNode } from 'react';
import { SHEET_WORDS, Words, metadataFrom } from '@/app/_platform/language/server';
import { CribPage } from './_parts/CribPage';

export const generateMetadata = metadataFrom('crib.title', 'crib.description');

export default function Crib(): ReactNode {
  return (
    <Words of={['crib', 'table', 'task', 'thumb', ...SHEET_WORDS]}>
      <CribPage />
    </Words>
  );
}
