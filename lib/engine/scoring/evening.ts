import { gespanntFrom } from './gespannt';
import { scoreAfter, type Partie, type Side } from './partie';
import type { Rules } from '../basics/rules';
import { TEAMS, otherTeam, perTeam, type PerTeam, type Score } from '../basics/seats';

export interface EveningTally {
  partien: PerTeam<number>;
  /** Null while the sides are level. */
  leader: Side | null;
}

export const isSchneider = ({ winner, score }: Partie): boolean => winner !== null && score[otherTeam(winner)] === 0;

/** Whether the winners stood at 0 when the others became gespannt. */
export function isZruckschneider({ rules, entries, winner }: Partie): boolean {
  if (winner === null) return false;
  const areLosersGespannt = (score: Score): boolean => score[otherTeam(winner)] >= gespanntFrom(rules);
  let score: Score = [0, 0];
  return entries.some((entry) => {
    const before = score;
    score = scoreAfter(before, entry);
    return score[winner] === 0 && areLosersGespannt(score) && !areLosersGespannt(before);
  });
}

/** What a won Partie counts for the evening. Only deductions can make it both, and then the higher value holds. */
export const worthOfPartie = (
  rules: Pick<Rules, 'schneiderDouble' | 'zruckschneider'>,
  was: { schneider: boolean; zruckschneider: boolean },
): number => Math.max(was.schneider && rules.schneiderDouble ? 2 : 1, was.zruckschneider ? rules.zruckschneider : 1);

const weightOf = (partie: Partie): number =>
  worthOfPartie(partie.rules, { schneider: isSchneider(partie), zruckschneider: isZruckschneider(partie) });

/** An unfinished Partie counts for nobody. */
export function tallyEvening(played: readonly Partie[]): EveningTally {
  const partien = perTeam((side) =>
    played.reduce((sum, partie) => sum + (partie.winner === side ? weightOf(partie) : 0), 0),
  );
  return { partien, leader: TEAMS.find((side) => partien[side] > partien[otherTeam(side)]) ?? null };
}
