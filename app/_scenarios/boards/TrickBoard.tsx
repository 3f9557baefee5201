import type { ReactNode } from 'react';
import { Facts } from '@/app/_game/table/Facts';
import { Felt } from '@/app/_game/table/Felt';
import { Seats, type Spot } from '@/app/_game/table/Seats';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { placeOf, rankingOf, seatAfter, winnerOf, type Seat } from '@/lib/engine';
import { cardLook, type BoardProps } from './board-state';

export function TrickBoard({ task, ...state }: BoardProps<'WhichCardWins'>): ReactNode {
  const { t } = useSpeaker();
  const { rules, cards, leader, plain } = task;
  const ranking = rankingOf(rules, task);
  const takenBy = state.judged ? seatAfter(leader, winnerOf(ranking, cards), rules) : undefined;

  function spotAt(place: Seat): Spot {
    const card = cards.at(placeOf(place, leader, rules));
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
      <Seats seating={rules} spotAt={spotAt} leader={leader} size="large" takenBy={takenBy} />
    </Felt>
  );
}
