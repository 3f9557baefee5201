import { TEAMS } from '../basics/seats';
import { MASCHINE, maschineIn } from '../tricks/kritische';
import { JUMP_VALUE, afterHolding, applyCall, whyTeamMayNotJump, whyTeamMayNotRaise, type Stake } from './stake';

function highest(stake: Stake, cap: number): number {
  const raisers = TEAMS.filter((team) => stake.value < cap && !whyTeamMayNotRaise(stake, team));
  return Math.max(stake.value, ...raisers.map((team) => highest(afterHolding(applyCall(stake, team, 'raise')), cap)));
}

/**
 * What a game that opens with this stake can come to, and what it counts if nobody raises or goes.
 * Raises may have no limit, so they are followed up to `cap`.
 */
export function gameValues(opening: Stake, cap: number): Record<'least' | 'usual' | 'most', number> {
  const { rules, value } = opening;
  const hasMaschine = maschineIn(rules, rules.kritische).length > 0;
  const played = afterHolding(opening);
  return {
    least: hasMaschine ? Math.min(value, MASCHINE.points) : value,
    usual: played.value,
    most: Math.max(highest(played, cap), TEAMS.every((team) => whyTeamMayNotJump(played, team)) ? 0 : JUMP_VALUE),
  };
}
