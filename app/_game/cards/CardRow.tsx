'use client';

import type { ReactNode } from 'react';
import type { Card } from '@/lib/engine';
import styles from './CardRow.module.css';
import { PlayingCard, type CardLook } from './PlayingCard';
import { Sliding } from './Sliding';

export type LookOf = (card: Card) => CardLook;

interface Props {
  cards: readonly Card[];
  lookOf: LookOf;
  label?: string;
  /** Sizes the cards as for this many, so that a hand keeps its size as it shrinks. */
  room?: number;
}

/** Cards side by side, as large as their container allows. They slide when their order changes. */
export function CardRow({ cards, lookOf, label, room = cards.length }: Props): ReactNode {
  const perRow = room > 5 ? Math.min(5, Math.ceil(room / 2)) : Math.max(room, 3);
  return (
    <Sliding order={cards.join()}>
      <div className={styles.row} role="group" aria-label={label} data-per-row={perRow}>
        {cards.map((card) => (
          <div key={card} data-slides={card}>
            <PlayingCard card={card} {...lookOf(card)} />
          </div>
        ))}
      </div>
    </Sliding>
  );
}
