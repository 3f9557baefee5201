import type { ReactNode } from 'react';
import { Words, getSpeaker } from '@/app/_platform/language/server';
import { glossaryIn } from '@/lib/learning/glossary/entries';
import { TermButton } from './TermButton';

/** A word in a lesson that opens its glossary entry in place. */
export async function Term({ id, children }: { id: string; children: ReactNode }): Promise<ReactNode> {
  const { locale } = await getSpeaker();
  const [entry] = glossaryIn(locale).filter((each) => each.id === id);
  return (
    <Words of={['glossary']}>
      <TermButton entry={{ ...entry, foundBy: [] }}>{children}</TermButton>
    </Words>
  );
}
