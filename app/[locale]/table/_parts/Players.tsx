import clsx from 'clsx';
import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { sideOfPlace } from '@/app/_game/table/Seats';
import { Picture } from '@/app/_ui/Picture';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  VORHAND,
  geberAt,
  resultOf,
  seatAfter,
  seatOnTurn,
  seatToOpen,
  type Card,
  type Position,
  type Round,
  type Seat,
} from '@/lib/engine';
import styles from './TableCentre.module.css';

export const AROUND = [styles.own, styles.left, styles.opposite, styles.right];

interface PlateProps {
  round: Round;
  seat: Seat;
  place: Seat;
  /** The number of cards kept at the cut, where only that is told. */
  kept?: number;
}

export function Plate({ round, seat, place, kept }: PlateProps): ReactNode {
  const { t } = useSpeaker();
  const { game, opening } = round;
  const isOnTurn =
    !resultOf(round) && !game?.table.stake.offer && seat === (game ? seatOnTurn(game.table) : seatToOpen(opening));
  return (
    <span className={clsx(styles.plate, isOnTurn && styles.onTurn)}>
      <b>{t('table.place', { place })}</b> {seat === VORHAND && t('table.vorhand')}
      {seat === geberAt(opening.rules) && t('table.geber')}
      {kept && <small>{t('practice.kept-count', { count: kept })}</small>}
    </span>
  );
}

/** Cards that come out of the pack one after another. */
export function Dealt({ index, children }: { index: number; children: ReactNode }): ReactNode {
  return (
    <m.span
      className={styles.dealt}
      initial={{ scale: 0.4, y: -24 }}
      animate={{ scale: 1, y: 0 }}
      transition={{ delay: index * 0.06 }}
    >
      {children}
    </m.span>
  );
}

interface Props {
  round: Round;
  viewer: Seat;
  place: Seat;
  isOpen: (card: Card) => boolean;
  kept: Position['kept'];
}

/** Another player, with their cards. */
export function OtherSeat({ round, viewer, place, isOpen, kept }: Props): ReactNode {
  const { t } = useSpeaker();
  const { rules } = round.opening;
  const seat = seatAfter(viewer, place, rules);
  const hand = (round.game ?? round.opening).hands[seat];
  const [open, hidden] = [hand.filter(isOpen), hand.filter((card) => !isOpen(card))];
  return (
    <div
      className={clsx(styles.seat, AROUND[sideOfPlace(place, rules)])}
      role="group"
      aria-label={t('table.place-exact', { place })}
    >
      <Plate round={round} seat={seat} place={place} kept={kept?.[seat]} />
      <span className={styles.held}>
        {open.map((card) => (
          <PlayingCard key={card} card={card} bare />
        ))}
        {hidden.map((_, index) => (
          <Dealt key={index} index={index}>
            <Picture of="back" />
          </Dealt>
        ))}
      </span>
    </div>
  );
}
