import type { ReactNode } from 'react';
import { CardRow } from '@/app/_game/cards/CardRow';
import type { CardLook } from '@/app/_game/cards/PlayingCard';
import { Facts } from '@/app/_game/table/Facts';
import { Felt } from '@/app/_game/table/Felt';
import { rankingOf, type Card } from '@/lib/engine';
import { cardLook, type BoardProps } from './board-state';

/** Loose cards to find or to put in order. After the verdict they sort themselves. */
export function CardsBoard({
  task,
  ...state
}: BoardProps<'FindCard' | 'ClaimCards' | 'WhoGetsNewCards' | 'RankCards'>): ReactNode {
  const { answer, judged, revealed } = state;
  const ranking = task.plain ? null : rankingOf(task.rules, task);
  const isOrder = task.kind === 'RankCards';
  const cards = isOrder && judged ? ((judged.right ? answer : judged.solution) as readonly Card[]) : task.cards;

  function lookOf(card: Card): CardLook {
    const look = cardLook(state, ranking, card);
    if (isOrder) return { ...look, number: (judged ? cards : answer).indexOf(card) + 1 || undefined };
    // The name would give the answer away.
    return task.plain ? { ...look, showName: revealed } : look;
  }

  return (
    <Felt>
      {ranking && <Facts announced={ranking} />}
      <div style={{ paddingTop: 14 }}>
        <CardRow cards={cards} lookOf={lookOf} />
      </div>
    </Felt>
  );
}
