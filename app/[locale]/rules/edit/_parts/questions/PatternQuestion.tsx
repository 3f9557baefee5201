import type { ReactNode } from 'react';
import type { Editing } from '@/app/[locale]/rules/_parts/actions';
import { PatternGallery } from '@/app/_game/cards/PatternGallery';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button } from '@/app/_ui/controls/Button';
import { Panel } from '@/app/_ui/layout/Page';
import { patternOf } from '@/lib/house/pattern';
import { Origin } from './Question';

export function PatternQuestion({ draft, edit }: Editing): ReactNode {
  const { t } = useSpeaker();
  return (
    <Panel>
      <div>
        <Origin isDecided={draft.pattern !== undefined} />
        <PatternGallery
          legend={<h3>{t('pattern.ours')}</h3>}
          value={patternOf(draft)}
          onPick={(pattern) => edit((old) => ({ ...old, pattern }))}
        />
        {draft.pattern && (
          <Button look="quiet" className="aside-link" onClick={() => edit((old) => ({ ...old, pattern: undefined }))}>
            {t('editor.reset')}
          </Button>
        )}
      </div>
    </Panel>
  );
}
