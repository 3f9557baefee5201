import { SEATS, seatOnTurn, type Seat, type Table } from '@/lib/engine';

/** Between two cards each imagined seat and each bot may speak once, clockwise, and the seat on turn last. */
export const speakerAt = (turn: number, place: number): number => (turn + 1 + place) & 3;
export const placeOfSpeaker = (turn: number, seat: number): number => (seat - turn - 1) & 3;

export const speakersAt = (table: Table): Seat[] => SEATS.map((place) => speakerAt(seatOnTurn(table), place) as Seat);
