import type { ReactNode } from 'react';
import { LocalNames } from '@/app/_platform/language/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import { OpenInTutor } from './OpenInTutor';
import { Printable } from './Printable';
import { Sheet } from '@/app/_house/sheet/Sheet';

export function EmbeddedSheet({ set }: { set: RuleSet }): ReactNode {
  return (
    <Printable>
      <LocalNames names={set.names}>
        <Sheet set={set} />
      </LocalNames>
      <OpenInTutor set={set} />
    </Printable>
  );
}
