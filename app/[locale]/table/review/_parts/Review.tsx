'use client';

import { useMemo, type ReactNode } from 'react';
import { ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { LoadingPage, onDemand } from '@/app/_ui/layout/on-demand';
import { Problem } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { useFragment } from '@/app/_platform/browser/useFragment';
import { useStored } from '@/app/_platform/storage/useStored';
import { Seated, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { linkTo } from '@/lib/play/practice/hidden-style';
import { PARTIEN } from '@/lib/play/practice/partien';
import { PRACTICE } from '@/lib/play/practice/record';
import { openPartie } from '@/lib/play/review/replay';
import { ruleErrorLines } from '@/lib/language';

const PartieReview = onDemand(async () => (await import('./PartieReview')).PartieReview, LoadingPage);

/** Reviews the Partie in the address or, without one, the device's latest. */
export function Review(): ReactNode {
  const { t, say, locale } = useSpeaker();
  const [fragment, atTable, partien] = [useFragment(), useStored(PRACTICE), useStored(PARTIEN)];
  const own = atTable ?? partien.at(0);
  const link = useMemo(() => fragment || (own && linkTo(own)), [fragment, own]);
  const opened = useMemo(() => (link ? openPartie(link) : null), [link]);
  if (fragment === null) return <LoadingPage />;
  if (opened && 'replays' in opened && opened.replays.length > 0)
    return (
      <Seated at={opened.record.rules}>
        <PartieReview key={link} {...opened} />
      </Seated>
    );
  return (
    <>
      {!opened || 'replays' in opened ? (
        <p>{t('review.none')}</p>
      ) : (
        <Problem>
          {'fault' in opened
            ? t(`shell.link.${opened.fault}`)
            : `${t('review.broken', { game: opened.game })} ${say(ruleErrorLines(opened.broken))}`}
        </Problem>
      )}
      <ButtonRow>
        <ButtonLink look="primary" href={pathOf(locale, 'table')}>
          {t('review.to-table')}
        </ButtonLink>
      </ButtonRow>
    </>
  );
}
