'use client';

import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import type { Card } from '@/lib/engine';
import styles from './CardRow.module.css';
import { PlayingCard, type CardLook } from './PlayingCard';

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
    <div className={styles.row} role="group" aria-label={label} data-per-row={perRow}>
      {cards.map((card) => (
        <m.div key={card} layout="position" layoutDependency={cards.join()}>
          <PlayingCard card={card} {...lookOf(card)} />
        </m.div>
      ))}
    </div>
  );
}
