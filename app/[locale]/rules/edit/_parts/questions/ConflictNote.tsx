import type { ReactNode } from 'react';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Problem } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { decide, type Conflict } from '@/lib/house/drafting';
import { refusalLine } from '@/lib/language/reasons';
import type { Edit } from '@/app/[locale]/rules/_parts/actions';

export function ConflictNote({ conflict, edit }: { conflict: Conflict; edit: Edit }): ReactNode {
  const { t, say } = useSpeaker();
  return (
    <Problem>
      <p>
        <strong>{t('editor.conflict')}</strong> {say(refusalLine(conflict.contradiction))}
      </p>
      <ButtonRow>
        {conflict.remedies.map(({ label, key, value }) => (
          <Button
            key={key}
            onClick={({ currentTarget }) => {
              // The button goes with the contradiction.
              currentTarget.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
              edit((draft) => decide(draft, key, value));
            }}
          >
            {say(label)}
          </Button>
        ))}
      </ButtonRow>
    </Problem>
  );
}
