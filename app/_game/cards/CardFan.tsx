import type { ReactNode } from 'react';
import { Picture } from '@/app/_ui/Picture';
import type { Card } from '@/lib/engine';
import styles from './CardFan.module.css';

/** Decoration: a few cards as a hand holds them. */
export function CardFan({ cards }: { cards: readonly (Card | 'back')[] }): ReactNode {
  return (
    <div className={styles.fan}>
      {cards.map((card, index) => (
        <Picture key={index} of={card} style={{ rotate: `${(index - (cards.length - 1) / 2) * 10}deg` }} />
      ))}
    </div>
  );
}
