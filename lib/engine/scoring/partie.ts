import { winsPartie } from './gespannt';
import { refuse } from '../basics/refusal';
import type { Rules } from '../basics/rules';
import { TEAMS, otherTeam, perTeam, seatAfter, teamOf, type Score, type Seat, type Team } from '../basics/seats';
import type { Result } from './stake';

/** A place at the table. Seats move with the deal; chairs stay. Chairs 0 and 2 are side 0. */
export type Chair = Seat;
export type Side = Team;

export const PENALTY_MODES = ['credit', 'deduct'] as const;
export const PENALTY_SEQUELS = ['redeal', 'next-dealer', 'continue'] as const;

export interface Penalty {
  points: number;
  /** The others write the points, or the offender loses them, down to 0. */
  mode: (typeof PENALTY_MODES)[number];
  then: (typeof PENALTY_SEQUELS)[number];
}

export const DEFAULT_PENALTY: Penalty = { points: 2, mode: 'credit', then: 'redeal' };

export type TafelLine = { kind: 'game'; side: Side; points: number } | ({ kind: 'penalty'; offender: Side } & Penalty);

export interface Partie {
  rules: Rules;
  /** By side. */
  score: Score;
  dealer: Chair;
  entries: readonly TafelLine[];
  winner: Side | null;
}

export const startPartie = (rules: Rules, dealer: Chair): Partie => ({
  rules,
  score: [0, 0],
  dealer,
  entries: [],
  winner: null,
});

export const seatOfChair = ({ dealer, rules }: Partie, chair: Chair): Seat => seatAfter(chair, -dealer - 1, rules);
export const chairOfSeat = ({ dealer, rules }: Partie, seat: Seat): Chair => seatAfter(seat, dealer + 1, rules);
export const sideOfTeam = (partie: Partie, team: Team): Side => teamOf(chairOfSeat(partie, team));

/** The score as the next game counts it: the Vorhand's team first. */
export const scoreForGame = (partie: Partie): Score => perTeam((team) => partie.score[sideOfTeam(partie, team)]);

export function scoreAfter(score: Score, entry: TafelLine): Score {
  const change = (side: Side, points: number): Score =>
    perTeam((each) => Math.max(0, score[each] + (each === side ? points : 0)));
  if (entry.kind === 'game') return change(entry.side, entry.points);
  return entry.mode === 'credit'
    ? change(otherTeam(entry.offender), entry.points)
    : change(entry.offender, -entry.points);
}

export const dealPasses = (entry: { kind: 'game' } | ({ kind: 'penalty' } & Penalty)): boolean =>
  entry.kind === 'game' || entry.then === 'next-dealer';

export function writeEntry(partie: Partie, entry: TafelLine): Partie {
  if (partie.winner !== null) refuse({ code: 'partie-over' });
  const score = scoreAfter(partie.score, entry);
  return {
    ...partie,
    score,
    dealer: dealPasses(entry) ? seatAfter(partie.dealer, 1, partie.rules) : partie.dealer,
    entries: [...partie.entries, entry],
    winner: TEAMS.find((side) => winsPartie(partie.rules, score[side])) ?? null,
  };
}

export const writeGame = (partie: Partie, { team, points }: Result): Partie =>
  writeEntry(partie, { kind: 'game', side: sideOfTeam(partie, team), points });
