'use client';

import { useEffect, type ReactNode } from 'react';
import { Printable } from '@/app/_house/sharing/Printable';
import { useLinkedRules } from '@/app/_house/sharing/useLinkedRules';
import { nameOf } from '@/app/_house/sheet/sheet-link';
import { pathOf } from '@/app/_platform/browser/paths';
import { LocalNames, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { CardsOf } from '@/app/_platform/pattern/LivePattern';
import { namesOf } from '@/lib/house/names';
import { Button, ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Loading } from '@/app/_ui/layout/on-demand';
import { Note, Page, Problem } from '@/app/_ui/layout/Page';
import { CribCard } from './CribCard';
import styles from './CribCard.module.css';

/** The crib card for the reader's rules, or for those in the address. */
export function CribPage(): ReactNode {
  const speaker = useSpeaker();
  const { t, locale } = speaker;
  const { fragment, read } = useLinkedRules();

  // The router looks for an element that the fragment names, and leaves the last page's scroll when there is none.
  useEffect(() => void window.scrollTo(0, 0), []);

  if (fragment === null || 'fault' in read) {
    return (
      <Page title={t('crib.title')}>
        {'fault' in read ? <Problem>{t(`shell.link.${read.fault}`)}</Problem> : <Loading />}
      </Page>
    );
  }
  const set = read.data;
  return (
    <Printable title={`${nameOf(set, speaker)} · ${t('crib.title')}`}>
      <div className={styles.offer}>
        <Note>{t('crib.pocket')}</Note>
        <Button onClick={() => window.print()}>{t('sheet.print')}</Button>
      </div>
      <LocalNames names={namesOf(set)}>
        <CardsOf table={set}>
          <CribCard set={set} />
        </CardsOf>
      </LocalNames>
      <ButtonRow className={styles.onward}>
        {!fragment && (
          <ButtonLink look="primary" href={pathOf(locale, 'table')} prefetch={false}>
            {t('crib.practise')}
          </ButtonLink>
        )}
        <ButtonLink href={pathOf(locale, 'rules', 'sheet') + (fragment && `#${fragment}`)} prefetch={false}>
          {t('sheet.form.sheet')}
        </ButtonLink>
      </ButtonRow>
    </Printable>
  );
}
