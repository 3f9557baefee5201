import { useMemo, type ReactNode } from 'react';
import { PlayingCard } from '@/app/_cards/PlayingCard';
import { AnnouncementFacts, Facts } from '@/app/_table/Facts';
import { Felt } from '@/app/_table/Felt';
import { Remarks } from '@/app/_table/GameTable';
import { placeOf } from '@/app/_table/Strips';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { checkPosition, type Announcement } from '@/lib/engine';
import type { DeduceTask } from '@/lib/scenarios';
import type { BoardProps } from './board-state';
import styles from './DeduceBoard.module.css';

/** The finished tricks are all the evidence, so they get the whole table. */
export function DeduceBoard({ task: { position }, judged }: BoardProps<DeduceTask>): ReactNode {
  const { t } = useSpeaker();
  const { table, rankings } = useMemo(() => checkPosition(position), [position]);
  const certain = <Part extends keyof Announcement>(part: Part): Announcement[Part] | undefined =>
    judged && rankings.every((each) => each[part] === rankings[0][part]) ? rankings[0][part] : undefined;
  return (
    <Felt>
      <Facts>
        <AnnouncementFacts schlag={certain('schlag')} trumpf={certain('trumpf')} />
      </Facts>
      <ol className={styles.tricks}>
        {table.finished.map(({ cards, leader, winner }, index) => (
          <li key={index}>
            <span className={styles.caption}>
              {t('table.past-trick', { number: index + 1, place: placeOf(winner, position.seat) })}
            </span>
            {cards.map((card, order) => (
              <PlayingCard key={card} card={card} mark={order === placeOf(winner, leader) ? 'wins' : undefined} bare />
            ))}
          </li>
        ))}
      </ol>
      <Remarks>{t('table.tricks-legend')}</Remarks>
    </Felt>
  );
}
