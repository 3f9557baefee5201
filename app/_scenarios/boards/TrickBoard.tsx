import type { ReactNode } from 'react';
import { Facts } from '@/app/_game/table/Facts';
import { Felt } from '@/app/_game/table/Felt';
import { Seats, type Spot } from '@/app/_game/table/Seats';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { placeOf, rankingOf, seatAfter, winnerOf, type Seat } from '@/lib/engine';
import { cardLook, type BoardProps } from './board-state';

export function TrickBoard({ task, ...state }: BoardProps<'WhichCardWins'>): ReactNode {
  const { t } = useSpeaker();
  const { cards, leader, plain } = task;
  const ranking = rankingOf(task.rules, task);
  const takenBy = state.judged ? seatAfter(leader, winnerOf(ranking, cards)) : undefined;

  function spotAt(place: Seat): Spot {
    const card = cards.at(placeOf(place, leader));
    const look = card && cardLook(state, plain ? null : ranking, card);
    return {
      name: t('table.place', { place }),
      card,
      look: place === takenBy ? { ...look, mark: look?.mark ?? 'wins' } : look,
    };
  }

  return (
    <Felt>
      {!plain && <Facts announced={ranking} />}
      <Seats spotAt={spotAt} leader={leader} size="large" takenBy={takenBy} />
    </Felt>
  );
}
