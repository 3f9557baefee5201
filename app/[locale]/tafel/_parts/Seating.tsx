import type { ReactNode } from 'react';
import { PlayersChoice } from '@/app/_game/table/PlayersChoice';
import { Choice } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { PLAYER_COUNTS, TEAMS, partnerOf, playersAt, seatAfter, seatsAt, type Chair, type Team } from '@/lib/engine';
import { currentPartie, isBlank, seatingOf, type Evening } from '@/lib/play/tafel/evening';
import { withHeadcount } from '@/lib/play/tafel/actions';
import { playerName } from './names';
import styles from './Tafel.module.css';
import type { Act, Edit } from './useTafel';

function NameField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <label className={styles.field}>
      {label}
      <input value={value} maxLength={30} autoComplete="off" onChange={(event) => onChange(event.target.value)} />
    </label>
  );
}

const renamed = <Names extends string[]>(names: Names, index: number, name: string): Names =>
  names.with(index, name) as Names;

export function Seating({ evening, edit, act }: { evening: Evening; edit: Edit; act: Act }): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const seating = seatingOf(evening);
  const deal = (chair: Chair): void =>
    edit('dealer', (now) => ({
      ...now,
      firstDealer: seatAfter(now.firstDealer, chair - currentPartie(now).dealer, seatingOf(now)),
    }));
  const playerField = (chair: Chair): ReactNode => (
    <NameField
      key={chair}
      label={t('tafel.player', { number: chair + 1 })}
      value={evening.players[chair]}
      onChange={(name) =>
        edit('name', (now) => ({ ...now, players: renamed(now.players, chair, name) }), `chair-${chair}`)
      }
    />
  );
  const teamFields = (team: Team): ReactNode => (
    <div key={team} className={styles.stack} role="group" aria-label={t('tafel.team', { number: team + 1 })}>
      <NameField
        label={t('tafel.team', { number: team + 1 })}
        value={evening.teams[team]}
        onChange={(name) => edit('name', (now) => ({ ...now, teams: renamed(now.teams, team, name) }), `team-${team}`)}
      />
      {[team, partnerOf(team)].map(playerField)}
    </div>
  );
  return (
    <>
      <PlayersChoice
        options={PLAYER_COUNTS}
        value={playersAt(seating)}
        onChange={(players) => act((state, now) => withHeadcount(state, players, now))}
      />
      {!isBlank(evening) && <Note>{t('tafel.headcount-note')}</Note>}
      <div className={styles.pair} data-columns={evening.headcount}>
        {evening.headcount ? seatsAt(seating).map(playerField) : TEAMS.map(teamFields)}
      </div>
      {evening.headcount !== 2 && <Note>{t(evening.headcount ? 'tafel.three.seating' : 'tafel.seating-note')}</Note>}
      <Choice
        legend={t('tafel.deals-now')}
        options={seatsAt(seating)}
        value={currentPartie(evening).dealer}
        labelOf={(chair) => playerName(speaker, evening, chair)}
        onChange={deal}
      />
    </>
  );
}
