import { seatOnTurn, seatsAt, type Seat, type Table } from '@/lib/engine';

/** Between two cards each imagined seat and each bot may speak once, clockwise, and the seat on turn last. */
export const speakerAt = (turn: number, place: number, players: number): number => (turn + 1 + place) & (players - 1);
export const placeOfSpeaker = (turn: number, seat: number, players: number): number =>
  (seat - turn - 1) & (players - 1);

export const speakersAt = (table: Table): Seat[] =>
  seatsAt(table.stake.rules).map((place, _, { length }) => speakerAt(seatOnTurn(table), place, length) as Seat);
