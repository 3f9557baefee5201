import { useMemo, type ReactNode } from 'react';
import { Facts } from '@/app/_game/table/Facts';
import { Felt } from '@/app/_game/table/Felt';
import { Remarks } from '@/app/_game/table/GameTable';
import { TrickCards } from '@/app/_game/table/Strips';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { GEBER, VORHAND, checkPosition, placeOf, type Announcement } from '@/lib/engine';
import type { BoardProps } from './board-state';
import styles from './DeduceBoard.module.css';

/** The finished tricks are all the evidence, so they get the whole table. */
export function DeduceBoard({ task: { position }, judged }: BoardProps<'Deduce'>): ReactNode {
  const { t } = useSpeaker();
  const { table, rankings } = useMemo(() => checkPosition(position), [position]);
  const certain = <Part extends keyof Announcement>(part: Part): Announcement[Part] | undefined =>
    judged && rankings.every((each) => each[part] === rankings[0][part]) ? rankings[0][part] : undefined;
  return (
    <Felt>
      <Facts announced={{ schlag: certain('schlag'), trumpf: certain('trumpf') }} />
      <ol className={styles.tricks} data-crowded={table.finished.length > 3}>
        {table.finished.map((trick, index) => (
          <li key={index}>
            <span className={styles.caption}>
              {t('table.past-trick', { number: index + 1, place: placeOf(trick.winner, position.seat) })}
            </span>
            <TrickCards trick={trick} viewer={position.seat} />
          </li>
        ))}
      </ol>
      <Remarks>
        {t('table.tricks-legend')}{' '}
        {t('table.offices', { vorhand: placeOf(VORHAND, position.seat), geber: placeOf(GEBER, position.seat) })}
      </Remarks>
    </Felt>
  );
}
