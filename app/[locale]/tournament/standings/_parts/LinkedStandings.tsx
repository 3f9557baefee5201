'use client';

import type { ReactNode } from 'react';
import { useFragment } from '@/app/_platform/browser/useFragment';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Page, Problem, Warning } from '@/app/_ui/layout/Page';
import { dayLabel } from '@/lib/tournament/labels';
import { readStandingsLink } from '@/lib/tournament/standings-link';
import { StandingsTables } from '../../_parts/standings/StandingsTables';

export function LinkedStandings(): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const fragment = useFragment();
  const read = fragment ? readStandingsLink(fragment) : null;
  if (!read || 'fault' in read)
    return (
      <Page title={t('desk.linked.title')}>
        {read ? <Problem>{t(`shell.link.${read.fault}`)}</Problem> : fragment === '' && <p>{t('desk.linked.none')}</p>}
      </Page>
    );
  const { name, startedAt, isFinal, isShortened } = read.data;
  return (
    <Page
      kicker={t('desk.standings.state', { final: isFinal })}
      title={name || t('desk.unnamed')}
      lead={dayLabel(startedAt, speaker)}
      wide
    >
      {isShortened && <Warning>{t('desk.standings.shortened')}</Warning>}
      <StandingsTables standings={read.data} />
    </Page>
  );
}
