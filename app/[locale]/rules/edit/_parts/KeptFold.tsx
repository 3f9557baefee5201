import type { ReactNode } from 'react';
import { Fold } from '@/app/_ui/controls/Fold';
import { useFragment } from '@/app/_platform/browser/useFragment';
import { useStored } from '@/app/_platform/storage/useStored';
import { EDITING } from '@/lib/house/stores/editing';
import { keepInTab } from '../../_parts/actions';

/** A step's one fold, which is still open after a reload or Back. */
export function KeptFold({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  const [step, { unfolded }] = [useFragment() ?? '', useStored(EDITING)];
  const others = unfolded.filter((each) => each !== step);
  return (
    <Fold
      summary={summary}
      open={unfolded.includes(step)}
      onToggle={(isOpen) => keepInTab({ unfolded: isOpen ? [...others, step] : others })}
    >
      {children}
    </Fold>
  );
}
