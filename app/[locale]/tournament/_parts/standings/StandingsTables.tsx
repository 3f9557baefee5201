import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { PRIZES } from '@/lib/tournament/finals';
import { figureLabel, figureText, letterOf } from '@/lib/tournament/labels';
import type { Listing, Published } from '@/lib/tournament/standings';
import { Players, StartNumber } from '../StartNumber';
import styles from './Standings.module.css';

export function StandingsTable({ standings, listing }: { standings: Published; listing: Listing }): ReactNode {
  const speaker = useSpeaker();
  const { t, say } = speaker;
  const { group, rows } = listing;
  return (
    <table className={styles.standings}>
      {group !== null && <caption>{t('desk.group', { letter: letterOf(group) })}</caption>}
      <thead>
        <tr>
          <th scope="col">{t('desk.column.place')}</th>
          <th scope="col">{t('desk.column.pair')}</th>
          {standings.figures.map((figure) => (
            <th key={figure} scope="col">
              {say(figureLabel(standings, figure))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at} data-prize={(standings.isFinal && group === null && row.place <= PRIZES) || undefined}>
            <td>{row.place}.</td>
            <th scope="row">
              <StartNumber of={row.number} /> <Players of={row.players} />{' '}
              <small>
                {[row.decider && t(`desk.decider.${row.decider}`), row.hasLeft && t('desk.pairs.left')]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </th>
            {standings.figures.map((figure) => (
              <td key={figure} data-decided={figure === row.decider || undefined}>
                {figureText(row, figure, speaker)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function StandingsTables({ standings }: { standings: Published }): ReactNode {
  const { t } = useSpeaker();
  return (
    <div className={styles.tables} role="region" aria-label={t('desk.tab.standings')} tabIndex={0}>
      {standings.listings.map((listing, at) => (
        <StandingsTable key={at} standings={standings} listing={listing} />
      ))}
    </div>
  );
}
