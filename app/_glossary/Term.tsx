import type { ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '@/app/_shell/Button';
import { pathOf } from '@/app/_shell/paths';
import { getSpeaker } from '@/app/_words/server';
import { glossaryIn } from '@/lib/glossary/entries';
import { Definition } from './Definition';
import styles from './Glossary.module.css';

const popoverOf = (id: string): string => `term-${id}`;

/** A word in a lesson that opens its glossary entry in place. */
export const Term = ({ id, children }: { id: string; children: ReactNode }): ReactNode => (
  <button type="button" className={styles.term} popoverTarget={popoverOf(id)} data-inline>
    {children}
  </button>
);

/** The entries that a lesson's terms open. The browser does the opening, so they cost no script. */
export async function TermEntries({ ids }: { ids: readonly string[] }): Promise<ReactNode> {
  const { t, locale } = await getSpeaker();
  return glossaryIn(locale)
    .filter(({ id }) => ids.includes(id))
    .map((entry) => (
      <div
        key={entry.id}
        id={popoverOf(entry.id)}
        popover="auto"
        role="dialog"
        aria-label={entry.term}
        className={styles.popover}
      >
        <h2>{entry.term}</h2>
        <Definition entry={entry} alsoLabel={t('glossary.also')} />
        <ButtonRow>
          <Button popoverTarget={popoverOf(entry.id)} popoverTargetAction="hide">
            {t('shell.close')}
          </Button>
          <ButtonLink look="quiet" href={pathOf(locale, 'glossary')} prefetch={false}>
            {t('glossary.all')}
          </ButtonLink>
        </ButtonRow>
      </div>
    ));
}
