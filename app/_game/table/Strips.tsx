'use client';

import type { ReactNode } from 'react';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { placeOf, seatAfter, seatingOfTrick, type Card, type FinishedTrick, type Seat } from '@/lib/engine';
import styles from './Strips.module.css';

export const Strips = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.strips}>{children}</div>
);

/** A few small cards with a caption. */
export function Strip({
  caption,
  cards,
  winner,
}: {
  caption: string;
  cards: readonly Card[];
  winner?: Card;
}): ReactNode {
  return (
    <figure className={styles.strip}>
      <figcaption>{caption}</figcaption>
      <div>
        {cards.map((card) => (
          <PlayingCard key={card} card={card} mark={card === winner ? 'wins' : undefined} bare />
        ))}
      </div>
    </figure>
  );
}

/** A trick's cards in playing order, each above the name of who played it. */
export function TrickCards({
  trick: { cards, leader, winner },
  viewer,
}: {
  trick: FinishedTrick;
  viewer: Seat;
}): ReactNode {
  const { t } = useSpeaker();
  return cards.map((card, order) => {
    const seat = seatAfter(leader, order, seatingOfTrick(cards));
    return (
      <span key={card} className={styles.played}>
        <PlayingCard card={card} mark={seat === winner ? 'wins' : undefined} bare />
        {t('table.played-by', { place: placeOf(seat, viewer) })}
      </span>
    );
  });
}

export function PastTricks({ tricks, viewer }: { tricks: readonly FinishedTrick[]; viewer: Seat }): ReactNode {
  const { t } = useSpeaker();
  return tricks.map((trick, index) => (
    <figure
      key={index}
      className={styles.trick}
      aria-label={t('table.past-trick', { number: index + 1, place: placeOf(trick.winner, viewer) })}
    >
      <span className={styles.count} aria-hidden>
        {index + 1}
      </span>
      <TrickCards trick={trick} viewer={viewer} />
    </figure>
  ));
}
