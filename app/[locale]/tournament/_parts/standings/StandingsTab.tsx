import { useState, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import { ShareButton } from '@/app/_ui/controls/ShareButton';
import { Dialog } from '@/app/_ui/layout/Dialog';
import { Note, Warning } from '@/app/_ui/layout/Page';
import { arePreliminariesOver } from '@/lib/tournament/course';
import { isOutdated } from '@/lib/tournament/finals';
import { letterOf, roundLabel } from '@/lib/tournament/labels';
import { publishedOf, sharedPlacesOf, type Published } from '@/lib/tournament/standings';
import { standingsCsv } from '@/lib/tournament/standings-csv';
import { standingsLink } from '@/lib/tournament/standings-link';
import { hasResults, missingIn } from '@/lib/tournament/tournament';
import { downloadAs, useDesk } from '../desk';
import styles from '../Desk.module.css';
import { Missing } from '../rounds/RoundNotes';
import { PlayoffButtons } from './PlayoffButtons';
import { StandingsCode, standingsPage } from './StandingsCode';
import { StandingsTables } from './StandingsTables';

function Playoffs({ standings }: { standings: Published }): ReactNode {
  const { t } = useSpeaker();
  const { tournament } = useDesk();
  const shared = arePreliminariesOver(tournament) ? sharedPlacesOf(standings) : [];
  const held = tournament.playoffs.toSorted((a, b) => a.among[0] - b.among[0] || b.among.length - a.among.length);
  if (shared.length + held.length === 0) return null;
  return (
    <Fold summary={t('desk.playoff')}>
      {held.map((playoff) => (
        <PlayoffButtons key={String(playoff.among)} {...playoff} />
      ))}
      {shared.map(({ place, group, numbers }) => (
        <PlayoffButtons
          key={`${group}/${place}`}
          among={numbers}
          place={t('desk.playoff.place', { place, group: group === null ? 'none' : letterOf(group) })}
        />
      ))}
    </Fold>
  );
}

/** Why the standings may yet change. */
function Caveats(): ReactNode {
  const { t, say } = useSpeaker();
  const { tournament } = useDesk();
  return tournament.rounds.map((round, index) => {
    const isOpen = missingIn(round).length > 0;
    return (
      (isOpen || isOutdated(tournament, index)) && (
        <Warning key={index}>
          <strong>{say(roundLabel(round, index))}:</strong>{' '}
          {isOpen ? <Missing round={round} /> : t('desk.round.outdated')}
        </Warning>
      )
    );
  });
}

export function StandingsTab(): ReactNode {
  const speaker = useSpeaker();
  const { t, locale } = speaker;
  const { saved, tournament, go } = useDesk();
  const [isSharing, setIsSharing] = useState(false);
  if (!hasResults(tournament)) return <p>{t('desk.standings.empty')}</p>;
  const standings = publishedOf(saved);
  return (
    <>
      <div className={styles.titled}>
        <h2>{t('desk.standings.state', { final: standings.isFinal })}</h2>
        <ButtonRow>
          <Button onClick={() => go('print', 'standings')}>{t('desk.print.standings')}</Button>
          <Button onClick={() => downloadAs(tournament, 'csv', standingsCsv(standings, speaker))}>
            {t('desk.standings.csv')}
          </Button>
          <Button onClick={() => setIsSharing(true)}>{t('desk.standings.share')}</Button>
        </ButtonRow>
      </div>
      <Caveats />
      <Playoffs standings={standings} />
      <StandingsTables standings={standings} />
      {isSharing && (
        <Dialog title={t('desk.standings.share')} onClose={() => setIsSharing(false)}>
          <StandingsCode standings={standings} />
          <Note>{t('desk.standings.share-note')}</Note>
          <ShareButton text={() => standingsPage(locale) + standingsLink(standings)?.fragment}>
            {t('shell.copy-link')}
          </ShareButton>
        </Dialog>
      )}
    </>
  );
}
