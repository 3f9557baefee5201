/** Seats count from the dealer's left, so they move round the table with the deal. */
export const SEATS = [0, 1, 2, 3] as const;
export const TEAMS = [0, 1] as const;

export type Seat = (typeof SEATS)[number];
export type Team = (typeof TEAMS)[number];
export type PerTeam<T> = readonly [T, T];
export type PerSeat<T> = readonly [T, T, T, T];
export type Score = PerTeam<number>;

/** How many sit down. It is no house rule. Three have a trick and a Tafel, but no game in the engine. */
export const PLAYER_COUNTS = [4, 3, 2] as const;
export type Players = (typeof PLAYER_COUNTS)[number];

/** Anything that says how many play, such as `Rules`. Where it is left out, they are four. */
export interface Seating {
  readonly players?: Players;
}

export const playersAt = (seating?: Seating): Players => seating?.players ?? SEATS.length;
export const hasPartners = (seating: Seating): boolean => playersAt(seating) === SEATS.length;
/** The seats that are taken. The others hold no cards. */
export const seatsAt = (seating: Seating): Seat[] => SEATS.slice(0, playersAt(seating));

export const VORHAND = 0 satisfies Seat;
export const geberAt = (seating?: Seating): Seat => (playersAt(seating) - 1) as Seat;
/** On the dealer's right, and cuts. */
export const abheberAt = (seating?: Seating): Seat => (playersAt(seating) - 2) as Seat;
/** At a table of four. */
export const [ABHEBER, GEBER] = [2, 3] as const satisfies Seat[];

export function seatAfter(seat: Seat, steps = 1, seating?: Seating): Seat {
  const players = playersAt(seating);
  return ((((seat + steps) % players) + players) % players) as Seat;
}

/** Where `seat` sits as `viewer` sees it: 0 is the viewer, 1 on the left. */
export const placeOf = (seat: Seat, viewer: Seat, seating?: Seating): Seat => seatAfter(seat, -viewer, seating);
/** With two players that seat is empty. */
export const partnerOf = (seat: Seat): Seat => seatAfter(seat, 2);
export const teamOf = (seat: Seat): Team => (seat % 2) as Team;
export const otherTeam = (team: Team): Team => (1 - team) as Team;
export const isAnnouncer = (seat: Seat, seating?: Seating): boolean => seat === VORHAND || seat === geberAt(seating);

export const perTeam = <T>(valueOf: (team: Team) => T): PerTeam<T> => [valueOf(0), valueOf(1)];
export const perSeat = <T>(valueOf: (seat: Seat) => T): PerSeat<T> => [valueOf(0), valueOf(1), valueOf(2), valueOf(3)];
export const addTo = (counts: PerTeam<number>, team: Team, amount: number): PerTeam<number> =>
  perTeam((each) => counts[each] + (each === team ? amount : 0));
