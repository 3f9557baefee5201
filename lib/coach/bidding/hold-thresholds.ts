import {
  BASE_VALUE,
  TEAMS,
  afterHolding,
  applyCall,
  openingStake,
  otherTeam,
  whyTeamMayNotJump,
  whyTeamMayNotRaise,
  type Rules,
  type Stake,
  type Team,
} from '@/lib/engine';
import { payoffOf } from './partie-chance';

/** The winning chance from which holding pays; 0 where it always does. */
export function chanceNeededToHold(stake: Stake, { to, value }: NonNullable<Stake['offer']>): number {
  const gone = payoffOf(stake, to, stake.value).lost;
  const { won, lost } = payoffOf(stake, to, value);
  return gone <= lost ? 0 : gone >= won ? 1 : (gone - lost) / (won - lost);
}

/** The stake at which `team` is asked to give up for `value` or hold, if any bidding leads there. */
function offerAt(stake: Stake, team: Team, value: number): Stake | null {
  if (stake.value > value) return null;
  if (stake.offer) {
    if (stake.value === value) return stake.offer.to === team ? stake : null;
    return offerAt(afterHolding(stake), team, value);
  }
  const raisers = TEAMS.filter((raiser) => !whyTeamMayNotRaise(stake, raiser));
  return raisers.map((raiser) => offerAt(applyCall(stake, raiser, 'raise'), team, value)).find(Boolean) ?? null;
}

const jumpAgainst = (stake: Stake, team: Team): Stake | null =>
  whyTeamMayNotJump(stake, otherTeam(team)) ? null : applyCall(stake, otherTeam(team), 'jump');

export interface HoldQuestion {
  /** What the game is worth before the raise: 2 for "Drei". Or the jump to 4. */
  value?: number | 'jump';
  /** The team that is asked; 0 has the Vorhand. */
  team?: Team;
}

/** The chance needed to hold, as `[own points][their points]`; null where the rules allow no such offer. */
export function holdThresholds(rules: Rules, { value = BASE_VALUE, team = 0 }: HoldQuestion = {}): (number | null)[][] {
  const points = Array.from({ length: rules.target }, (_, index) => index);
  return points.map((own) =>
    points.map((theirs) => {
      const score = team === 0 ? ([own, theirs] as const) : ([theirs, own] as const);
      const opening = openingStake(rules, score);
      const stake = value === 'jump' ? jumpAgainst(opening, team) : offerAt(opening, team, value);
      return stake?.offer ? chanceNeededToHold(stake, stake.offer) : null;
    }),
  );
}
