import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Editor } from './_parts/Editor';
import { pageMetadata } from '@/app/_shell/metadata';
import { Words, getSpeaker } from '@/app/_platform/language/server';

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await getSpeaker();
  return pageMetadata(t('editor.title'), t('editor.description'));
}

export default function EditPage(): ReactNode {
  return (
    <Words of={['editor', 'example', 'table', 'region', 'setting', 'sheet', 'reason', 'refusal', 'file']}>
      <Editor />
    </Words>
  );
}
