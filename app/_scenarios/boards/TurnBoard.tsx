import type { ReactNode } from 'react';
import { Felt } from '@/app/_game/table/Felt';
import { Remarks } from '@/app/_game/table/GameTable';
import { Seats, type Spot } from '@/app/_game/table/Seats';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { HAND_SIZE, type Seat } from '@/lib/engine';
import type { BoardProps } from './board-state';

/** Four chairs and the pack. After the verdict, the one who was asked for speaks up. */
export function TurnBoard({ task: { dealer, nextGame }, judged }: BoardProps<'WhoseTurn'>): ReactNode {
  const { t } = useSpeaker();

  function spotAt(place: Seat): Spot {
    const isAsked = judged?.solution[0] === String(place);
    return {
      name: t('table.place', { place }),
      office: place === dealer ? t('table.geber') : undefined,
      held: place === dealer ? HAND_SIZE : 0,
      onTurn: isAsked,
      says: isAsked ? t('table.says.me') : undefined,
    };
  }

  return (
    <Felt>
      <Seats spotAt={spotAt} leader={dealer} size="empty" />
      <Remarks>{t('table.dealer', { place: dealer, past: nextGame })}</Remarks>
    </Felt>
  );
}
