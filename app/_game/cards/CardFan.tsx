import type { ReactNode } from 'react';
import { pictureOf } from '@/app/_platform/browser/paths';
import type { Card } from '@/lib/engine';
import styles from './CardFan.module.css';

/** Decoration: a few cards as a hand holds them. */
export function CardFan({ cards }: { cards: readonly (Card | 'back')[] }): ReactNode {
  return (
    <div className={styles.fan}>
      {cards.map((card, index) => (
        <img
          key={index}
          src={pictureOf(card)}
          alt=""
          width={100}
          height={160}
          style={{ rotate: `${(index - (cards.length - 1) / 2) * 10}deg` }}
        />
      ))}
    </div>
  );
}
