import { memo, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { TEAMS } from '@/lib/engine';
import { tableNotes } from '@/lib/tournament/labels';
import { winnerOfPartie } from '@/lib/tournament/results';
import { isPresent, meetingsIn, pairsByNumber, type Pair, type Table } from '@/lib/tournament/tournament';
import { useDesk } from '../desk';
import shared from '../Desk.module.css';
import { Players, StartNumber } from '../StartNumber';
import styles from './Rounds.module.css';

interface RowProps {
  index: number;
  table: Table;
  first?: Pair;
  second?: Pair;
  note: string;
  onPick: (table: number) => void;
}

// Each result changes one table of up to 640.
const Row = memo(function Row({ index, table: { result }, first, second, note, onPick }: RowProps): ReactNode {
  const { t } = useSpeaker();
  return (
    <li>
      <button type="button" className={styles.table} data-done={Boolean(result)} onClick={() => onPick(index)}>
        <span className={styles.tableNumber}>
          <small>{t('desk.slip.table')}</small> {index + 1}
        </span>{' '}
        {TEAMS.map((side) => {
          const pair = [first, second][side];
          const isAbsent = result && 'absent' in result && [side, 'both'].includes(result.absent);
          return (
            <span key={side} className={styles.side}>
              {pair && <StartNumber of={pair.number} />}{' '}
              <span>
                {pair && <Players of={pair.players} />}{' '}
                {pair && !isPresent(pair) && <small>{t('desk.pairs.left')}</small>}
              </span>{' '}
              <span className={styles.points}>
                {isAbsent && <small>{t('desk.round.no-show')}</small>}
                {result &&
                  'partien' in result &&
                  result.partien.map((partie, at) => (
                    <span key={at} data-won={winnerOfPartie(partie) === side}>
                      {partie.score[side]}
                      {partie.zruckschneider && winnerOfPartie(partie) === side && <sup>Z</sup>}{' '}
                    </span>
                  ))}
              </span>
            </span>
          );
        })}
        {note && <small className={styles.remark}>{note}</small>}
      </button>
    </li>
  );
});

export function TableList({ index, onPick }: { index: number; onPick: RowProps['onPick'] }): ReactNode {
  const { t, say } = useSpeaker();
  const { tournament } = useDesk();
  const round = tournament.rounds[index];
  const [pairs, notesOf] = [pairsByNumber(tournament), tableNotes(round)];
  const meetings = meetingsIn(round.bracket ? [] : tournament.rounds.slice(0, index));
  return (
    <ol className={shared.rows}>
      {round.tables.map((table, at) => (
        <Row
          key={at}
          index={at}
          table={table}
          first={pairs.get(table.pairs[0])}
          second={pairs.get(table.pairs[1])}
          note={[...notesOf(table).map(say), ...(meetings(...table.pairs) ? [t('desk.round.again')] : [])].join(' · ')}
          onPick={onPick}
        />
      ))}
    </ol>
  );
}
