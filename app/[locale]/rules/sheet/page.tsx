import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LinkedRules } from '@/app/_sheet/LinkedRules';
import { SHEET_WORDS } from '@/app/_sheet/words';
import { pageMetadata } from '@/app/_shell/metadata';
import { Words, getSpeaker } from '@/app/_words/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('sheet.form.sheet'), t('sheet.description'));
}

export default function SheetPage(): ReactNode {
  return (
    <Words of={SHEET_WORDS}>
      <LinkedRules view="page" />
    </Words>
  );
}
