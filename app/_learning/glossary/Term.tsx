import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/controls/Button';
import { pathOf } from '@/app/_platform/browser/paths';
import { getSpeaker } from '@/app/_platform/language/server';
import { glossaryIn } from '@/lib/learning/glossary/entries';
import { Definition } from './Definition';
import { TermButton } from './TermButton';

/** A word in a lesson that opens its glossary entry in place. */
export async function Term({ id, children }: { id: string; children: ReactNode }): Promise<ReactNode> {
  const { t, locale } = await getSpeaker();
  const [entry] = glossaryIn(locale).filter((each) => each.id === id);
  return (
    <TermButton word={children} title={entry.term}>
      <Definition entry={entry} alsoLabel={t('glossary.also')} />
      <ButtonLink look="quiet" href={pathOf(locale, 'glossary')} prefetch={false}>
        {t('glossary.all')}
      </ButtonLink>
    </TermButton>
  );
}
