'use client';

import { useEffect, type ReactNode } from 'react';
import { useFragment } from '@/app/_platform/browser/useFragment';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useStored } from '@/app/_platform/storage/useStored';
import { Page, Waiting, Warning } from '@/app/_ui/layout/Page';
import { TOURNAMENTS, isKept } from '@/lib/tournament/store';
import { DeskContext } from './desk';
import { DeskView } from './DeskView';
import { Printout } from './print/Printout';
import { Shelf } from './Shelf';

/** The tournament that the address names, or else the list of them. */
export function Tournaments(): ReactNode {
  const { t } = useSpeaker();
  const fragment = useFragment();
  const [id, tab, ...rest] = (fragment ?? '').split('/');
  const saved = useStored(TOURNAMENTS).find((each) => each.id === id && isKept(each));
  useEffect(() => void window.scrollTo(0, 0), [fragment]);

  if (saved)
    return (
      <DeskContext key={saved.id} value={saved}>
        {tab === 'print' ? (
          <Printout paper={rest[0]} round={Number(rest[1])} />
        ) : (
          <DeskView tab={tab} place={rest[0]} />
        )}
      </DeskContext>
    );
  return (
    <Page title={t('desk.title')} lead={t('desk.lead')}>
      {tab && <Warning>{t('desk.list.unknown')}</Warning>}
      {fragment === null ? <Waiting /> : <Shelf />}
    </Page>
  );
}
