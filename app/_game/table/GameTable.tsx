'use client';

import type { ReactNode } from 'react';
import { CardRow, type LookOf } from '@/app/_game/cards/CardRow';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  HAND_SIZE,
  SEATS,
  VORHAND,
  callOf,
  calledValue,
  callerOf,
  callsSinceLastCard,
  geberAt,
  otherTeam,
  partnerOf,
  placeOf,
  playedBy,
  seatAfter,
  seatOnTurn,
  seatsAt,
  talkInTrick,
  teamOf,
  type Card,
  type Position,
  type Seat,
  type Table,
} from '@/lib/engine';
import { talkLines, type Speaker } from '@/lib/language';
import { Facts } from './Facts';
import { Felt } from './Felt';
import styles from './GameTable.module.css';
import { Seats, type Spot } from './Seats';
import { SignsHeld, heldSignsOf } from './SignsHeld';
import { PastTricks, Strip, Strips } from './Strips';

interface Props {
  position: Position;
  table: Table;
  /** The same game at a second score, shown beside the first. */
  otherTable?: Table;
  lookOf: LookOf;
  /** Keeps room for a card that is about to be played. */
  expectsCard?: boolean;
  /** The game plays on, so every place keeps room for a card. */
  moving?: boolean;
  /** The viewer's answer, acted out without changing the position. */
  acted?: { card?: Card; says?: string };
}

const MOST_AT_SEAT = 3;

/** What a seat has called since the last card. */
function lastCallOf({ t }: Speaker, table: Table, seat: Seat): string | undefined {
  const move = callsSinceLastCard(table).at(-1);
  if (!move || callerOf(move) !== seat) return undefined;
  return t(`table.says.${callOf(move)}`, { value: calledValue(table.stake) });
}

export function remarksOn(
  { t, say }: Speaker,
  { rules, seat, swapped, kept = {}, talk = [] }: Position,
  table: Table,
  oneScore: boolean,
): string[] {
  const { stake } = table;
  const we = teamOf(seat);
  const lastRaiser = stake.raisers.at(-1);
  return [
    swapped && t('table.swapped'),
    ...SEATS.map((other) => kept[other] && t('table.kept', { geber: other === geberAt(rules), count: kept[other] })),
    oneScore &&
      stake.standing.gespannt.includes(true) &&
      t('table.gespannt', { we: stake.standing.gespannt[we], they: stake.standing.gespannt[otherTeam(we)] }),
    lastRaiser !== undefined && t('table.raised-last', { we: lastRaiser === we }),
    ...talk.map(
      (said) => (talkInTrick(table, [said]).length > 0 ? '' : `${t('table.earlier')} `) + say(talkLines(said, seat)),
    ),
    playedBy(table, seat).length === HAND_SIZE && t('table.hand-empty'),
  ].filter((remark) => typeof remark === 'string');
}

export function Hand({ cards, lookOf }: { cards: readonly Card[]; lookOf: LookOf }): ReactNode {
  const { t } = useSpeaker();
  return (
    <div className={styles.hand}>
      <CardRow cards={cards} room={HAND_SIZE} label={t('table.hand')} lookOf={lookOf} />
    </div>
  );
}

/** The strip along the table's bottom edge. */
export const Remarks = ({ children }: { children: ReactNode }): ReactNode => (
  <p className={styles.remarks}>{children}</p>
);

/** A position as its seat sees it: everything that matters for a decision, and nothing hidden. */
export function GameTable({ position, table, otherTable, lookOf, expectsCard, moving, acted }: Props): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const { rules, seat: viewer, hand, known = {} } = position;
  const { leader, cards } = table.trick;
  const hiddenAt = (seat: Seat): number => HAND_SIZE - playedBy(table, seat).length - (known[seat]?.length ?? 0);
  const seats = seatsAt(rules);
  const isOpen = seats.some((seat) => known[seat]?.length) && seats.every((seat) => seat === viewer || !hiddenAt(seat));
  // A short hand that is wholly known lies at its seat, which saves a row.
  const liesAtSeat = (seat: Seat): boolean =>
    !isOpen && !hiddenAt(seat) && !cards.at(placeOf(seat, leader, rules)) && (known[seat]?.length ?? 0) <= MOST_AT_SEAT;
  const knownStrip = (holder: Seat | 'stock'): ReactNode => {
    const caption = t('table.known', { place: holder === 'stock' ? holder : placeOf(holder, viewer) });
    return known[holder]?.length ? <Strip key={holder} caption={caption} cards={known[holder]} /> : null;
  };
  // A call names a value, which may differ between two scores.
  const sameValue = !otherTable || otherTable.stake.value === table.stake.value;
  // An open raise is already in its speech bubble.
  const spoken =
    sameValue && table.stake.offer && t('table.raised-last', { we: table.stake.offer.to !== teamOf(viewer) });
  const remarks = remarksOn(speaker, position, table, !otherTable).filter((remark) => remark !== spoken);
  const signs = playedBy(table, partnerOf(viewer)).length < HAND_SIZE && heldSignsOf(position, table);

  function spotAt(place: Seat): Spot {
    const seat = seatAfter(viewer, place, rules);
    const card = cards.at(placeOf(seat, leader, rules)) ?? (place === 0 ? acted?.card : undefined);
    return {
      name: t('table.place', { place }),
      office: seat === VORHAND ? t('table.vorhand') : seat === geberAt(rules) ? t('table.geber') : undefined,
      says: (place === 0 && acted?.says) || (sameValue ? lastCallOf(speaker, table, seat) : undefined),
      card,
      look: card && { ...lookOf(card), onTap: undefined },
      expectsCard: place === 0 && expectsCard,
      held: place === 0 || isOpen ? 0 : HAND_SIZE - playedBy(table, seat).length,
      shown: liesAtSeat(seat) ? knownStrip(seat) : undefined,
      onTurn: seat === seatOnTurn(table) && !table.stake.result,
    };
  }

  return (
    <Felt>
      <Facts announced={position} table={table} otherTable={otherTable} we={teamOf(viewer)} />
      <Strips>
        {/* With every hand on the table, nobody needs to remember what is gone. */}
        {!isOpen && <PastTricks tricks={table.finished} viewer={viewer} />}
        {seats
          .map((place) => seatAfter(viewer, place, rules))
          .filter((seat) => !liesAtSeat(seat))
          .map(knownStrip)}
        {signs && <SignsHeld held={signs} lookOf={lookOf} />}
        {knownStrip('stock')}
      </Strips>
      <Seats
        spotAt={spotAt}
        seating={rules}
        leader={placeOf(leader, viewer, rules)}
        size={cards.length > 0 || expectsCard ? 'small' : 'empty'}
        still={!moving}
      />
      {hand.length > 0 && (
        <Hand
          cards={hand}
          lookOf={(card) => (card === acted?.card ? { ...lookOf(card), mark: 'faded' } : lookOf(card))}
        />
      )}
      {remarks.length > 0 && <Remarks>{remarks.join(' ')}</Remarks>}
    </Felt>
  );
}
