import { BASE_VALUE, isNarrowLead, standingOf, winsPartie, type Standing } from './gespannt';
import type { Call } from '../basics/notation';
import { refuse, refuseIf, type RaiseRefusal } from '../basics/refusal';
import type { Rules } from '../basics/rules';
import { otherTeam, type Score, type Team } from '../basics/seats';

export interface Result {
  team: Team;
  points: number;
}

/** What a game is worth and who may change that. Limits on timing and turn belong to the table. */
export interface Stake {
  rules: Rules;
  score: Score;
  standing: Standing;
  /** The old value while an offer is open. */
  value: number;
  offer: { to: Team; value: number } | null;
  /** The teams that raised, in order. The automatic effect of being gespannt is not among them. */
  raisers: readonly Team[];
  result: Result | null;
}

/** What a gespannt team pays for declining to play for `offered`. */
export const priceOfGoing = ({ gespannt }: Pick<Rules, 'gespannt'>, offered = gespannt.value): number =>
  Math.min(gespannt.goPays, offered - RAISE_STEP);

export function openingStake(rules: Rules, score: Score): Stake {
  const standing = standingOf(rules, score);
  const { effect, smallLeadValue } = rules.gespannt;
  const value = isNarrowLead(standing) ? smallLeadValue : rules.gespannt.value;
  const isFixed = standing.reason === 'fixed' || (standing.reason === 'both-gespannt' && effect === 'fixed');
  const offer = standing.reason === 'hold-or-go' ? { to: standing.team, value } : null;
  const unraised = offer ? priceOfGoing(rules, value) : BASE_VALUE;
  return { rules, score, standing, value: isFixed ? value : unraised, offer, raisers: [], result: null };
}

export const RAISE_STEP = 1;

/** The value of the open offer, or else of the next raise. */
export const raisedValue = ({ offer, value }: Stake): number => offer?.value ?? value + RAISE_STEP;

/** The value that the last call named: that of the open offer, or else the present one. */
export const calledValue = ({ offer, value }: Stake): number => offer?.value ?? value;

/** Whether losing or giving up at the present value costs this team the Partie. */
export const partieAtStake = ({ rules, score, value }: Stake, team: Team): boolean =>
  winsPartie(rules, score[otherTeam(team)] + value);

function whyStandingForbids({ rules, standing, raisers }: Stake, team: Team): RaiseRefusal | null {
  if (standing.reason === 'both-gespannt') return { code: 'both-gespannt' };
  if (standing.gespannt[team]) {
    if (!rules.gespannt.mayCounter) return { code: 'gespannt-may-not-bid' };
    return raisers.length === 0 ? { code: 'gespannt-may-not-open' } : null;
  }
  if (standing.reason !== 'fixed' && standing.reason !== 'hold-or-go') return null;
  if (!rules.gespannt.trailingMayBid) return { code: 'gespannt-counts-as-raise' };
  return raisers.includes(team) ? { code: 'trailing-raised-once' } : null;
}

function whyMaxForbids({ rules, score, value }: Stake, team: Team): RaiseRefusal | null {
  const { max } = rules.bidding;
  if (max === 'needed') return winsPartie(rules, score[team] + value) ? { code: 'raise-not-needed' } : null;
  return max !== 'none' && value >= max ? { code: 'max-reached', max } : null;
}

export function whyTeamMayNotRaise(stake: Stake, team: Team): RaiseRefusal | null {
  if (stake.result) return { code: 'game-over' };
  if (stake.offer) return { code: 'offer-open' };
  const byStanding = whyStandingForbids(stake, team);
  if (byStanding) return byStanding;
  return stake.raisers.at(-1) === team ? { code: 'raised-last' } : whyMaxForbids(stake, team);
}

export function applyCall(stake: Stake, team: Team, call: Call): Stake {
  if (call === 'raise') {
    refuseIf(whyTeamMayNotRaise(stake, team));
    return { ...stake, offer: { to: otherTeam(team), value: raisedValue(stake) }, raisers: [...stake.raisers, team] };
  }
  if (stake.result) refuse({ code: 'game-over' });
  if (!stake.offer) refuse({ code: 'no-offer' });
  if (stake.offer.to !== team) refuse({ code: 'offer-to-others', team: stake.offer.to });
  return call === 'hold'
    ? { ...stake, value: stake.offer.value, offer: null }
    : awardTo({ ...stake, offer: null }, otherTeam(team));
}

export const awardTo = (stake: Stake, team: Team): Stake => ({ ...stake, result: { team, points: stake.value } });

/** The stake once the open offer, if there is one, is held. */
export const afterHolding = (stake: Stake): Stake => (stake.offer ? applyCall(stake, stake.offer.to, 'hold') : stake);
