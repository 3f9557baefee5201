import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LinkedRules } from '@/app/_house/sharing/LinkedRules';
import { SHEET_WORDS } from '@/app/_house/sheet/words';
import { pageMetadata } from '@/app/_shell/metadata';
import { SCENARIO_WORDS, Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('sheet.embed.puzzle-title'), t('sheet.description'));
}

export default function EmbeddedPuzzlePage(): ReactNode {
  return (
    <Words of={[...SHEET_WORDS, ...SCENARIO_WORDS, 'theme']}>
      <LinkedRules view="puzzle" />
    </Words>
  );
}
