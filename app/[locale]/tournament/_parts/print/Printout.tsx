import type { ReactNode } from 'react';
import { Printable } from '@/app/_house/sharing/Printable';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { dayLabel, drawNote, progressNote, roundLabel } from '@/lib/tournament/labels';
import { publishedOf } from '@/lib/tournament/standings';
import { useDesk } from '../desk';
import { StandingsCode } from '../standings/StandingsCode';
import { StandingsTables } from '../standings/StandingsTables';
import styles from './Print.module.css';
import { Slips, TablePlan } from './RoundPapers';

/** A paper as it will be printed. `round` counts from 1; without one, it is the standings. */
export function Printout({ paper, round: number }: { paper?: string; round: number }): ReactNode {
  const speaker = useSpeaker();
  const { t, say } = speaker;
  const { saved, tournament, go } = useDesk();
  const round = number > 0 ? tournament.rounds.at(number - 1) : undefined;
  const name = tournament.name || t('desk.unnamed');
  const standings = publishedOf(saved);
  const title = round ? say(roundLabel(round, number - 1)) : t('desk.standings.state', { final: standings.isFinal });
  const notes = round ? drawNote(round) : standings.isFinal ? [] : progressNote(tournament);
  const isSlips = round && paper === 'slips';
  return (
    <Printable title={`${name} · ${title}`}>
      <ButtonRow className={styles.controls}>
        <Button onClick={() => (round ? go('rounds', number) : go('standings'))}>
          <Icon name="back" /> {t('desk.print.back')}
        </Button>
        <Button look="primary" onClick={() => window.print()}>
          {t('desk.print.do')}
        </Button>
      </ButtonRow>
      <div className={styles.preview} role="region" aria-label={title} tabIndex={0}>
        <article className={styles.paper}>
          <header className={isSlips ? 'unseen' : styles.head}>
            <div>
              <p className="kicker">{name}</p>
              <h1>{title}</h1>
              <p>{[dayLabel(tournament.heldAt, speaker), ...notes.map(say)].join(' · ')}</p>
            </div>
            {!round && <StandingsCode standings={standings} />}
          </header>
          {!round && <StandingsTables standings={standings} />}
          {round && (isSlips ? <Slips round={round} heading={[name, title]} /> : <TablePlan round={round} />)}
        </article>
      </div>
    </Printable>
  );
}
