import { MASCHINE, TEAMS, applyCall, maschineIn, otherTeam, whyTeamMayNotRaise, type Stake } from '@/lib/engine';

export const MOST_POINTS = 31;

/** The stake once a gespannt team has agreed to play. */
export const held = (stake: Stake): Stake => (stake.offer ? applyCall(stake, stake.offer.to, 'hold') : stake);

function highest(stake: Stake): number {
  const raisers = TEAMS.filter((team) => stake.value < MOST_POINTS && !whyTeamMayNotRaise(stake, team));
  const raised = raisers.map((team) => applyCall(applyCall(stake, team, 'raise'), otherTeam(team), 'hold'));
  return Math.max(stake.value, ...raised.map(highest));
}

/** What a game that opens with this stake can come to, and what it counts if nobody raises or goes. */
export function valuesOf(opening: Stake): Record<'least' | 'usual' | 'most', number> {
  const { rules, value } = opening;
  const hasMaschine = maschineIn(rules, rules.kritische).length > 0;
  return {
    least: hasMaschine ? Math.min(value, MASCHINE.points) : value,
    usual: held(opening).value,
    most: highest(held(opening)),
  };
}
