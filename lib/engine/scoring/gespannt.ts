import { refuse } from '../basics/refusal';
import type { Rules } from '../basics/rules';
import { otherTeam, perTeam, type PerTeam, type Score, type Team } from '../basics/seats';

export const BASE_VALUE = 2;

/** What the score does to the next game. With `isNarrow`, the effect applies at the value for a small lead. */
export type Standing = { gespannt: PerTeam<boolean> } & (
  | { reason: 'nobody-gespannt' | 'both-gespannt' }
  | { reason: 'no-effect' | 'lead-too-small' | 'fixed' | 'hold-or-go'; team: Team; isNarrow?: true }
);

export const gespanntFrom = (rules: Rules): number => rules.target - rules.gespannt.within;

export const isNarrowLead = (standing: Standing): boolean => 'isNarrow' in standing;

export const winsPartie = (rules: Rules, points: number): boolean => points >= rules.target;

/** The most points that a team can have while the Partie runs. */
export const highestScore = (rules: Rules): number => rules.target - 1;

export function checkScore(rules: Rules, score: Score): void {
  const points = score.find((each) => !Number.isInteger(each) || each < 0 || winsPartie(rules, each));
  if (points !== undefined) refuse({ code: 'score-out-of-range', points, target: rules.target });
}

export function standingOf(rules: Rules, score: Score): Standing {
  checkScore(rules, score);
  const gespannt = perTeam((team) => score[team] >= gespanntFrom(rules));
  if (gespannt[0] === gespannt[1]) return { gespannt, reason: gespannt[0] ? 'both-gespannt' : 'nobody-gespannt' };
  const team = gespannt[0] ? 0 : 1;
  const { effect, minLead, smallLeadValue } = rules.gespannt;
  if (effect === 'none') return { gespannt, team, reason: 'no-effect' };
  if (score[team] - score[otherTeam(team)] >= minLead) return { gespannt, team, reason: effect };
  return smallLeadValue > BASE_VALUE
    ? { gespannt, team, reason: effect, isNarrow: true }
    : { gespannt, team, reason: 'lead-too-small' };
}
