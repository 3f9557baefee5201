import type { Partie, Side } from './partie';
import { TEAMS, otherTeam, perTeam, type PerTeam } from '../basics/seats';

export interface EveningTally {
  partien: PerTeam<number>;
  /** Null while the sides are level. */
  leader: Side | null;
}

export const isSchneider = ({ winner, score }: Partie): boolean => winner !== null && score[otherTeam(winner)] === 0;

const weightOf = (partie: Partie): number => (partie.rules.schneiderDouble && isSchneider(partie) ? 2 : 1);

/** An unfinished Partie counts for nobody. */
export function tallyEvening(played: readonly Partie[]): EveningTally {
  const partien = perTeam((side) =>
    played.reduce((sum, partie) => sum + (partie.winner === side ? weightOf(partie) : 0), 0),
  );
  return { partien, leader: TEAMS.find((side) => partien[side] > partien[otherTeam(side)]) ?? null };
}
