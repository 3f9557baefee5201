import type { ReactNode } from 'react';
import { LinkedRules } from '@/app/_house/sharing/LinkedRules';
import { SCENARIO_WORDS, SHEET_WORDS, Words, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('sheet.embed.puzzle-title', 'sheet.description');

export default function EmbeddedPuzzlePage(): ReactNode {
  return (
    <Words of={[...SHEET_WORDS, ...SCENARIO_WORDS, 'theme']}>
      <LinkedRules view="puzzle" />
    </Words>
  );
}
