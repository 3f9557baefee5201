import type { ReactNode } from 'react';
import { LinkedRules } from '@/app/_house/sharing/LinkedRules';
import { SHEET_WORDS, Words, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('sheet.form.sheet', 'sheet.description');

export default function SheetPage(): ReactNode {
  return (
    <Words of={SHEET_WORDS}>
      <LinkedRules view="page" />
    </Words>
  );
}
