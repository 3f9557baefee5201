import { useMemo, type ReactNode } from 'react';
import { LONGEST_QR_TEXT } from '@/app/_house/sheet/qr-link';
import { QrCode } from '@/app/_house/sheet/QrCode';
import { pathOf, withBase } from '@/app/_platform/browser/paths';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Note } from '@/app/_ui/layout/Page';
import type { Locale } from '@/lib/language';
import type { Published } from '@/lib/tournament/standings';
import { standingsLink } from '@/lib/tournament/standings-link';
import styles from './Standings.module.css';

export const standingsPage = (locale: Locale): string =>
  `${location.origin}${withBase(pathOf(locale, 'tournament', 'standings'))}#`;

export function StandingsCode({ standings }: { standings: Published }): ReactNode {
  const { t, locale } = useSpeaker();
  const page = standingsPage(locale);
  const link = useMemo(() => standingsLink(standings, LONGEST_QR_TEXT - page.length), [standings, page]);
  if (!link) return <Note>{t('desk.standings.qr-none')}</Note>;
  const groups = standings.listings[0].group !== null;
  return (
    <figure className={styles.code}>
      <QrCode text={page + link.fragment} label={t('desk.standings.qr')} />
      {link.top && <figcaption>{t('desk.standings.qr-top', { top: link.top, groups })}</figcaption>}
    </figure>
  );
}
