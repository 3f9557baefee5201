import {
  BASE_VALUE,
  TEAMS,
  afterHolding,
  applyCall,
  openingStake,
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

export interface HoldQuestion {
  /** What the game is worth before the raise: 2 for "Drei". */
  value?: number;
  /** The team that is asked; 0 has the Vorhand. */
  team?: Team;
}

/** The chance needed to hold, as `[own points][their points]`; null where the rules allow no such offer. */
export function holdThresholds(rules: Rules, { value = BASE_VALUE, team = 0 }: HoldQuestion = {}): (number | null)[][] {
  const points = Array.from({ length: rules.target }, (_, index) => index);
  return points.map((own) =>
    points.map((theirs) => {
      const score = team === 0 ? ([own, theirs] as const) : ([theirs, own] as const);
      const stake = offerAt(openingStake(rules, score), team, value);
      return stake?.offer ? chanceNeededToHold(stake, stake.offer) : null;
    }),
  );
}
