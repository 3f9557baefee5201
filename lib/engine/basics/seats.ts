/** Seats count from the dealer's left, so they move round the table with the deal. */
export const SEATS = [0, 1, 2, 3] as const;
export const TEAMS = [0, 1] as const;

export type Seat = (typeof SEATS)[number];
export type Team = (typeof TEAMS)[number];
export type PerTeam<T> = readonly [T, T];
export type PerSeat<T> = readonly [T, T, T, T];
export type Score = PerTeam<number>;

export const VORHAND = 0 satisfies Seat;
/** On the dealer's right, and cuts. */
export const ABHEBER = 2 satisfies Seat;
export const GEBER = 3 satisfies Seat;

export const seatAfter = (seat: Seat, steps = 1): Seat => ((((seat + steps) % 4) + 4) % 4) as Seat;
/** Where `seat` sits as `viewer` sees it: 0 is the viewer, 1 on the left. */
export const placeOf = (seat: Seat, viewer: Seat): Seat => seatAfter(seat, -viewer);
export const partnerOf = (seat: Seat): Seat => seatAfter(seat, 2);
export const teamOf = (seat: Seat): Team => (seat % 2) as Team;
export const otherTeam = (team: Team): Team => (1 - team) as Team;
export const isAnnouncer = (seat: Seat): boolean => seat === VORHAND || seat === GEBER;

export const perTeam = <T>(valueOf: (team: Team) => T): PerTeam<T> => [valueOf(0), valueOf(1)];
export const perSeat = <T>(valueOf: (seat: Seat) => T): PerSeat<T> => [valueOf(0), valueOf(1), valueOf(2), valueOf(3)];
export const addTo = (counts: PerTeam<number>, team: Team, amount: number): PerTeam<number> =>
  perTeam((each) => counts[each] + (each === team ? amount : 0));
