'use client';

import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { PlayingCard, type CardLook } from '@/app/_game/cards/PlayingCard';
import { Picture } from '@/app/_ui/Picture';
import { hasPartners, seatAfter, seatsAt, type Card, type Seat, type Seating } from '@/lib/engine';
import styles from './Seats.module.css';

/** What there is to see at one place. */
export interface Spot {
  name: string;
  /** Vorhand or Geber. */
  office?: string;
  says?: string;
  card?: Card;
  look?: CardLook;
  /** Cards still held, shown face down. */
  held?: number;
  /** Stands in for the backs where the held cards are known. */
  shown?: ReactNode;
  onTurn?: boolean;
  /** Keeps room for the card that the viewer is about to play. */
  expectsCard?: boolean;
}

interface Props {
  /** By place: the viewer, and then the others clockwise. */
  spotAt: (place: Seat) => Spot;
  seating?: Seating;
  /** The place that led, so that the cards are read out and reached by Tab in playing order. */
  leader: Seat;
  size: 'large' | 'small' | 'empty';
  /** The trick slides a little towards this place. */
  takenBy?: Seat;
  /** No card will arrive but an expected one, so no other place keeps room for one. */
  still?: boolean;
}

const TOWARDS = [
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
];
const PLACES = [styles.own, styles.left, styles.opposite, styles.right];

/** Where a place is drawn: below, left, opposite or right. A single opponent sits opposite. */
export const sideOfPlace = (place: Seat, seating: Seating): Seat => (hasPartners(seating) || place === 0 ? place : 2);

const offset = (side: Seat, distance: number): string =>
  `${TOWARDS[side].x * distance}px ${TOWARDS[side].y * distance}px`;

const slideOf = (from: Seat, to?: Seat): CSSProperties & { '--from': string } => ({
  '--from': offset(from, 40),
  translate: to === undefined ? undefined : offset(to, 4),
});

function FaceDown({ count }: { count: number }): ReactNode {
  return (
    <span className={styles.backs}>
      {Array.from({ length: count }, (_, index) => (
        <Picture key={index} of="back" style={{ rotate: `${(index - (count - 1) / 2) * 9}deg` }} />
      ))}
    </span>
  );
}

export function Seats({ spotAt, seating = {}, leader, size, takenBy, still }: Props): ReactNode {
  return (
    <div className={clsx(styles.seats, styles[size], still && styles.still)} data-players={seating.players}>
      {seatsAt(seating).map((order) => {
        const place = seatAfter(leader, order, seating);
        const side = sideOfPlace(place, seating);
        const { name, office, says, card, look, held = 0, shown, onTurn, expectsCard } = spotAt(place);
        return (
          <div
            key={place}
            className={clsx(
              styles.spot,
              PLACES[side],
              says && styles.speaking,
              place === 0 && !card && !expectsCard && styles.idle,
            )}
            role="group"
            aria-label={name}
          >
            <span className={clsx(styles.plate, place % 2 === 0 && styles.ours, onTurn && styles.onTurn)}>
              {name}
              {office && <span className={styles.office}> · {office}</span>}
            </span>
            <div className={clsx(styles.slot, !card && !expectsCard && styles.vacant)}>
              {card ? (
                <div
                  key={card}
                  className={styles.played}
                  style={slideOf(side, takenBy === undefined ? undefined : sideOfPlace(takenBy, seating))}
                >
                  <PlayingCard card={card} number={order + 1} {...look} />
                </div>
              ) : expectsCard ? (
                <span className={styles.gap} />
              ) : (
                (shown ?? <FaceDown count={held} />)
              )}
            </div>
            {says && (
              <span key={says} className={styles.says}>
                {says}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
