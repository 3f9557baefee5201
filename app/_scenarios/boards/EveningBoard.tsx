import type { ReactNode } from 'react';
import { Slate } from '@/app/_game/table/Felt';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { TEAMS } from '@/lib/engine';
import { partienOf } from '@/lib/scenarios/kinds/tafel/who-has-the-evening';
import type { BoardProps } from './board-state';
import styles from './EveningBoard.module.css';

/** How each Partie ended. After the verdict the winners are ringed. */
export function EveningBoard({ task, judged }: BoardProps<'WhoHasTheEvening'>): ReactNode {
  const { t } = useSpeaker();
  return (
    <Slate>
      <table className={styles.partien}>
        <thead>
          <tr>
            <td>{t('table.partie-to', { target: task.rules.target })}</td>
            {TEAMS.map((team) => (
              <th key={team} scope="col">
                {t('table.team', { team })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {partienOf(task).map(({ score, winner }, index) => (
            <tr key={index}>
              <th scope="row">{t('table.partie-number', { number: index + 1 })}</th>
              {TEAMS.map((team) => (
                <td key={team}>
                  <span className={judged && team === winner ? styles.won : undefined}>{score[team]}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Slate>
  );
}
