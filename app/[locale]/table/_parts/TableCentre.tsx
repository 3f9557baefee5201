import clsx from 'clsx';
import { AnimatePresence, m } from 'framer-motion';
import type { ReactNode } from 'react';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { Picture } from '@/app/_ui/Picture';
import { sideOfPlace } from '@/app/_game/table/Seats';
import { Strip } from '@/app/_game/table/Strips';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { hasPartners, isBlind, placeOf, seatAfter, takerOf, type Seat, type Table } from '@/lib/engine';
import type { GameInPartie } from '@/lib/play/practice/record';
import styles from './TableCentre.module.css';
import { AROUND, OtherSeat, Plate } from './Players';
import type { Seen } from './what-the-player-sees';

const TOWARDS = [
  { x: 0, y: 150 },
  { x: -140, y: 0 },
  { x: 0, y: -130 },
  { x: 140, y: 0 },
];

/** A card flies in from its seat, and the whole trick slides to its winner. */
function TrickPile({ table, viewer, gathering }: { table: Table; viewer: Seat; gathering: boolean }): ReactNode {
  const { t } = useSpeaker();
  const { rules } = table.stake;
  const sideOf = (seat: Seat): Seat => sideOfPlace(placeOf(seat, viewer), rules);
  const taken = table.finished.at(-1);
  const { leader, cards } = gathering && taken ? taken : table.trick;
  return (
    <div className={styles.trick} role="group" aria-label={t('practice.trick')}>
      <AnimatePresence initial={false} custom={taken ? sideOf(taken.winner) : 0}>
        {cards.map((card, order) => {
          const seat = seatAfter(leader, order, rules);
          const place = sideOf(seat);
          const wins = gathering && seat === taken?.winner;
          return (
            <m.div
              key={card}
              className={clsx(styles.played, AROUND[place])}
              style={{ zIndex: wins ? 5 : order }}
              initial={TOWARDS[place]}
              animate={{ x: 0, y: 0 }}
              exit="gathered"
              variants={{ gathered: (winner: Seat) => ({ ...TOWARDS[winner], scale: 0.4, opacity: 0 }) }}
            >
              <PlayingCard card={card} mark={wins ? 'wins' : undefined} number={order === 0 ? 1 : undefined} bare />
            </m.div>
          );
        })}
      </AnimatePresence>
    </div>
  );
}

interface Props {
  game: GameInPartie;
  seen: Seen;
  gathering: boolean;
  openCards: boolean;
  /** What the partner signalled. */
  children: ReactNode;
}

/** The cloth between the players. */
export function TableCentre({
  game: { round, seat },
  seen: { view },
  gathering,
  openCards,
  children,
}: Props): ReactNode {
  const { t } = useSpeaker();
  const table = round.game?.table;
  const known = Object.values(view.known ?? {}).flat();
  const stock = (view.known?.stock ?? []).filter((card) => round.opening.seen[seat].includes(card));
  const first = isBlind(view.rules) ? table?.finished.at(0) : undefined;
  const isFour = hasPartners(view.rules);
  const otherAt = (place: Seat): ReactNode => (
    <OtherSeat
      round={round}
      viewer={seat}
      place={place}
      kept={view.kept}
      isOpen={(card) => openCards || known.includes(card)}
    />
  );
  return (
    <div className={styles.centre}>
      {isFour && otherAt(1)}
      <div className={styles.top}>
        {stock.length > 0 && (
          <div className={clsx(styles.corner, styles.stock)}>
            <Strip caption={t('table.known', { place: 'stock' })} cards={stock} />
          </div>
        )}
        {otherAt(isFour ? 2 : 1)}
        <div className={styles.corner}>
          {first && !(gathering && table?.finished.length === 1) && (
            <Strip
              caption={t('table.past-trick', { number: 1, place: placeOf(first.winner, seat) })}
              cards={first.cards}
              winner={takerOf(first)}
            />
          )}
          {children}
        </div>
      </div>
      {isFour && otherAt(3)}
      {table && <TrickPile table={table} viewer={seat} gathering={gathering} />}
      {['cut', 'keep'].includes(round.opening.stage) && <Picture of="back" className={styles.pack} />}
      <div className={styles.self}>
        <Plate round={round} seat={seat} place={0} />
      </div>
    </div>
  );
}
