import type { ReactNode } from 'react';
import { LinkedRules } from '@/app/_house/sharing/LinkedRules';
import { SHEET_WORDS, Words, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('sheet.embed.sheet-title', 'sheet.description');

export default function EmbeddedSheetPage(): ReactNode {
  return (
    <Words of={SHEET_WORDS}>
      <LinkedRules view="sheet" />
    </Words>
  );
}
