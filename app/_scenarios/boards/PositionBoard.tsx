import { useMemo, type ReactNode } from 'react';
import type { CardLook } from '@/app/_game/cards/PlayingCard';
import { GameTable } from '@/app/_game/table/GameTable';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { CALLS, checkPosition, isCard, raisedValue, whyMayNotPlay, winnerOf, type Card } from '@/lib/engine';
import { positionsOf } from '@/lib/scenarios';
import { cardLook, type BoardProps } from './board-state';

export function PositionBoard({
  task,
  ...state
}: BoardProps<
  'PlayACard' | 'ShouldYouRaise' | 'HoldOrGo' | 'MayYouRaise' | 'StillOut' | 'TwoScores' | 'WhatDoYouCount'
>): ReactNode {
  const { position, kind } = task;
  const { t } = useSpeaker();
  const { table, rankings } = useMemo(() => checkPosition(position), [position]);
  const otherTable = useMemo(
    () => (task.kind === 'TwoScores' ? checkPosition(positionsOf(task)[1]).table : undefined),
    [task],
  );
  const ranking = position.schlag ? rankings[0] : null;
  const expectsCard = kind === 'PlayACard' && state.input.mode === 'one';
  const given = state.judged && state.input.mode === 'one' ? state.answer[0] : '';

  // A card that may not be played stays in the hand.
  const card = isCard(given) && !whyMayNotPlay(rankings[0], table, position.hand, given) ? given : undefined;
  const call = CALLS.find((each) => each === given);
  const says = call && t(`table.says.${call}`, { value: raisedValue(table.stake) });
  const trick = card ? [...table.trick.cards, card] : [];
  const leading = card && ranking ? trick[winnerOf(ranking, trick)] : undefined;

  function lookOf(each: Card): CardLook {
    const look = cardLook(state, ranking, each);
    return each === leading && each !== card ? { ...look, mark: 'wins' } : look;
  }

  return (
    <GameTable
      position={position}
      table={table}
      otherTable={otherTable}
      lookOf={lookOf}
      expectsCard={expectsCard}
      acted={{ card, says }}
    />
  );
}
