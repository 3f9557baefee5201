import type { ReactNode } from 'react';
import { CardFan } from '@/app/_game/cards/CardFan';
import { PatternBeforePaint } from '@/app/_platform/pattern/PatternBeforePaint';
import type { Card } from '@/lib/engine';
import styles from './PageWithoutLanguage.module.css';

/** A page that belongs to neither language: the root and the 404. */
export function PageWithoutLanguage({
  cards,
  children,
}: {
  cards: readonly (Card | 'back')[];
  children: ReactNode;
}): ReactNode {
  return (
    <main className={styles.page}>
      <PatternBeforePaint />
      <CardFan cards={cards} />
      {children}
    </main>
  );
}
