import type { ReactNode } from 'react';
import { LocalNames } from '@/app/_platform/language/WordsProvider';
import { CardsOf } from '@/app/_platform/pattern/LivePattern';
import { namesOf } from '@/lib/house/names';
import type { RuleSet } from '@/lib/house/rule-set';
import { OpenInTutor } from './OpenInTutor';
import { Printable } from './Printable';
import { Sheet } from '@/app/_house/sheet/Sheet';

export function EmbeddedSheet({ set }: { set: RuleSet }): ReactNode {
  return (
    <Printable>
      <LocalNames names={namesOf(set)}>
        <CardsOf table={set}>
          <Sheet set={set} />
        </CardsOf>
      </LocalNames>
      <OpenInTutor set={set} />
    </Printable>
  );
}
