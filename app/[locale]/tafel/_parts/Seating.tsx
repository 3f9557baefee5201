import type { ReactNode } from 'react';
import { Choice } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { SEATS, TEAMS, partnerOf, seatAfter, type Chair } from '@/lib/engine';
import { currentPartie, type Evening } from '@/lib/play/tafel/evening';
import { playerName } from './names';
import styles from './Tafel.module.css';
import type { Edit } from './useTafel';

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

export function Seating({ evening, edit }: { evening: Evening; edit: Edit }): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const dealer = currentPartie(evening).dealer;
  const renamed = <Names extends string[]>(names: Names, index: number, name: string): Names =>
    names.with(index, name) as Names;
  const deal = (chair: Chair): void =>
    edit('dealer', (now) => ({ ...now, firstDealer: seatAfter(now.firstDealer, chair - currentPartie(now).dealer) }));
  return (
    <>
      <div className={styles.pair}>
        {TEAMS.map((team) => (
          <div key={team} className={styles.stack} role="group" aria-label={t('tafel.team', { number: team + 1 })}>
            <NameField
              label={t('tafel.team', { number: team + 1 })}
              value={evening.teams[team]}
              onChange={(name) =>
                edit('name', (now) => ({ ...now, teams: renamed(now.teams, team, name) }), `team-${team}`)
              }
            />
            {[team, partnerOf(team)].map((chair) => (
              <NameField
                key={chair}
                label={t('tafel.player', { number: chair + 1 })}
                value={evening.players[chair]}
                onChange={(name) =>
                  edit('name', (now) => ({ ...now, players: renamed(now.players, chair, name) }), `chair-${chair}`)
                }
              />
            ))}
          </div>
        ))}
      </div>
      <Note>{t('tafel.seating-note')}</Note>
      <Choice
        legend={t('tafel.deals-now')}
        options={SEATS}
        value={dealer}
        labelOf={(chair) => playerName(speaker, evening, chair)}
        onChange={deal}
      />
    </>
  );
}
