import type { ReactNode } from 'react';
import { Editor } from './_parts/Editor';
import { Words, metadataFrom } from '@/app/_platform/language/server';

export const generateMetadata = metadataFrom('editor.title', 'editor.description');

export default function EditPage(): ReactNode {
  return (
    <Words
      of={[
        'editor',
        'example',
        'table',
        'region',
        'setting',
        'sheet',
        'reason',
        'refusal',
        'file',
        'mode',
        'modeEditor',
      ]}
    >
      <Editor />
    </Words>
  );
}
