import { BASE_VALUE, isNarrowLead, standingOf, winsPartie, type Standing } from './gespannt';
import { callOf, callerOf, makesOffer, type Call, type CallMove } from '../basics/notation';
import { refuse, refuseIf, type RaiseRefusal } from '../basics/refusal';
import { checkSeat, type Rules } from '../basics/rules';
import { isAnnouncer, otherTeam, partnerOf, teamOf, type Score, type Seat, type Team } from '../basics/seats';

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

export const JUMP_VALUE = 4;

/** A jump is a raise, so every limit on raising holds for it too. */
export function whyTeamMayNotJump(stake: Stake, team: Team): RaiseRefusal | null {
  const { rules, score, value, raisers } = stake;
  const { jumpToFour: behind, max } = rules.bidding;
  if (behind === 'none') return { code: 'no-jump' };
  if (score[otherTeam(team)] - score[team] < behind) return { code: 'jump-not-behind', behind };
  const byRaising = whyTeamMayNotRaise(stake, team);
  if (byRaising) return byRaising;
  if (raisers.length > 0 || value > BASE_VALUE) return { code: 'jump-not-first' };
  return typeof max === 'number' && max < JUMP_VALUE ? { code: 'max-reached', max } : null;
}

export const mayAnswer = (rules: Rules, seat: Seat): boolean =>
  rules.bidding.answers === 'either' || isAnnouncer(seat, rules);

/** The seat itself, unless its partner has to answer for the team. */
export const answererFor = (rules: Rules, seat: Seat): Seat => (mayAnswer(rules, seat) ? seat : partnerOf(seat));

/** A challenge needs `meetsLimit`: what the raiser's card turns out to be. */
export function applyCall(stake: Stake, team: Team, call: Call, meetsLimit?: boolean): Stake {
  if (makesOffer(call)) {
    refuseIf((call === 'jump' ? whyTeamMayNotJump : whyTeamMayNotRaise)(stake, team));
    const value = call === 'jump' ? JUMP_VALUE : raisedValue(stake);
    return { ...stake, offer: { to: otherTeam(team), value }, raisers: [...stake.raisers, team] };
  }
  if (stake.result) refuse({ code: 'game-over' });
  if (!stake.offer) refuse({ code: 'no-offer' });
  if (stake.offer.to !== team) refuse({ code: 'offer-to-others', team: stake.offer.to });
  if (call === 'hold') return { ...stake, value: stake.offer.value, offer: null };
  if (call === 'go') return awardTo({ ...stake, offer: null }, otherTeam(team));
  if (stake.rules.bidding.lastTrickLimit !== 'challenge') refuse({ code: 'no-challenge' });
  if (meetsLimit === undefined) refuse({ code: 'challenge-needs-card' });
  return awardTo({ ...stake, offer: null }, meetsLimit ? otherTeam(team) : team);
}

/** The same for a call that a seat makes. */
export function applyCallMove(stake: Stake, move: CallMove, meetsLimit?: boolean): Stake {
  const [seat, call] = [callerOf(move), callOf(move)];
  checkSeat(stake.rules, seat);
  const after = applyCall(stake, teamOf(seat), call, meetsLimit);
  return makesOffer(call) || mayAnswer(stake.rules, seat) ? after : refuse({ code: 'announcer-answers' });
}

export const awardTo = (stake: Stake, team: Team): Stake => ({ ...stake, result: { team, points: stake.value } });

/** The stake once the open offer, if there is one, is held. */
export const afterHolding = (stake: Stake): Stake => (stake.offer ? applyCall(stake, stake.offer.to, 'hold') : stake);
