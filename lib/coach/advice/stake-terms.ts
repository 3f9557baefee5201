import {
  mayAnswer,
  otherTeam,
  partieAtStake,
  raisedValue,
  refuse,
  refuseIf,
  teamOf,
  whyMayNotRaise,
  type Situation,
} from '@/lib/engine';
import { payoffOf, type Payoff } from '../bidding/partie-chance';
import type { SpecialScore, StakeDetails } from '../types';

/** What is at stake in a bidding decision, before any card is looked at. */
export interface Terms extends Pick<StakeDetails, 'kind' | 'value' | 'nextValue' | 'special' | 'pointFavours'> {
  now: Payoff;
  next: Payoff;
}

const CLEARLY_MORE = 1.5;

/** Refuses if the seat has nothing to decide. */
export function termsOf({ position, table, rankings }: Situation): Terms {
  const { stake } = table;
  const { offer, value } = stake;
  const team = teamOf(position.seat);
  if (offer && offer.to !== team) refuse({ code: 'offer-to-others', team: offer.to });
  if (offer && !mayAnswer(stake.rules, position.seat)) refuse({ code: 'announcer-answers' });
  // No limit on raising depends on a blind seat's cards, so any of its rankings will do.
  if (!offer) refuseIf(whyMayNotRaise(rankings[0], table, position.seat, position.hand));

  const nextValue = raisedValue(stake);
  let special: SpecialScore | null = null;
  if (partieAtStake(stake, team) && offer) special = 'go-loses-partie';
  else if (partieAtStake(stake, otherTeam(team)) && !offer) special = 'extra-point-useless';
  else if (partieAtStake(stake, team)) special = 'nothing-to-lose';
  const [now, next] = [payoffOf(stake, team, value), payoffOf(stake, team, nextValue)];
  const [gain, risk] = [next.won - now.won, now.lost - next.lost];
  const pointFavours = gain > CLEARLY_MORE * risk ? 'us' : risk > CLEARLY_MORE * gain ? 'them' : null;
  return { kind: offer ? 'answer' : 'raise', value, nextValue, special, pointFavours, now, next };
}

/** What one point on the Tafel is worth in Partie chance, in this game. */
export const pointWorth = ({ now, value }: Terms): number => (now.won - now.lost) / (2 * value);
