import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LinkedRules } from '@/app/_house/sharing/LinkedRules';
import { SHEET_WORDS } from '@/app/_house/sheet/words';
import { pageMetadata } from '@/app/_shell/metadata';
import { Words, getSpeaker } from '@/app/_platform/language/server';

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
