import {
  otherTeam,
  partieAtStake,
  raisedValue,
  refuse,
  refuseIf,
  teamOf,
  whyMayNotRaise,
  type Situation,
} from '@/lib/engine';
import type { Candidate } from './grade';
import { chanceNeededToHold } from '../bidding/hold-thresholds';
import { payoffOf, type Payoff } from '../bidding/partie-chance';
import type { Tally } from '../sampling/tally';
import type { SpecialScore, StakeDetails } from '../types';

/** The events of a deal: the team takes three tricks if it is played out; the others would give up. */
export const WINS = 1;
export const THEY_GO = 2;

/** What is at stake in a bidding decision, before any card is looked at. */
export interface Terms extends Pick<StakeDetails, 'kind' | 'value' | 'nextValue' | 'special'> {
  now: Payoff;
  next: Payoff;
  othersMayGo: boolean;
  neededToHold: number;
}

/** Refuses if the seat has nothing to decide. */
export function termsOf({ position, table, rankings }: Situation): Terms {
  const { stake } = table;
  const { offer, value } = stake;
  const team = teamOf(position.seat);
  if (offer && offer.to !== team) refuse({ code: 'offer-to-others', team: offer.to });
  // No limit on raising depends on a blind seat's cards, so any of its rankings will do.
  if (!offer) refuseIf(whyMayNotRaise(rankings[0], table, position.seat, position.hand));

  const nextValue = raisedValue(stake);
  const winningEndsPartie = partieAtStake(stake, otherTeam(team));
  let special: SpecialScore | null = null;
  if (partieAtStake(stake, team) && offer) special = 'go-loses-partie';
  else if (winningEndsPartie && !offer) special = 'extra-point-useless';
  else if (partieAtStake(stake, team)) special = 'nothing-to-lose';
  return {
    kind: offer ? 'answer' : 'raise',
    value,
    nextValue,
    special,
    now: payoffOf(stake, team, value),
    next: payoffOf(stake, team, nextValue),
    othersMayGo: !offer && !winningEndsPartie,
    neededToHold: offer ? chanceNeededToHold(stake, offer) : 0,
  };
}

const paid = ({ won, lost }: Payoff, outcome: number): number => (outcome & WINS ? won : lost);

export function candidatesOf({ kind, now, next }: Terms): Candidate[] {
  if (kind === 'answer') {
    return [
      { action: 'hold', equityIn: (outcome) => paid(next, outcome) },
      { action: 'go', equityIn: () => now.lost },
    ];
  }
  return [
    { action: 'stay', equityIn: (outcome) => paid(now, outcome) },
    { action: 'raise', equityIn: (outcome) => (outcome & THEY_GO ? now.won : paid(next, outcome)) },
  ];
}

type Figures = Pick<StakeDetails, 'breakEven' | 'foldChance' | 'winWhenHeld' | 'bluffBreakEven'>;

const strictlyInside = (chance: number): number | null => (chance > 0 && chance < 1 ? chance : null);

/** Each break-even point is the equity comparison itself, solved for one figure, so it cannot contradict the verdict. */
export function figuresOf({ kind, now, next, neededToHold }: Terms, tally: Tally): Figures {
  const shareOf = (mask: number, wanted: number): number => tally.mean((each) => Number((each & mask) === wanted));
  const win = shareOf(WINS, WINS);
  if (kind === 'answer') {
    return { breakEven: strictlyInside(neededToHold), foldChance: 0, winWhenHeld: win, bluffBreakEven: null };
  }
  const both = WINS | THEY_GO;
  const foldChance = shareOf(THEY_GO, THEY_GO);
  const foldsWhenWon = win > 0 ? shareOf(both, both) / win : foldChance;
  const foldsWhenLost = win < 1 ? shareOf(both, THEY_GO) / (1 - win) : 0;
  const gainWhenWon = (1 - foldsWhenWon) * (next.won - now.won);
  const lossWhenLost = (1 - foldsWhenLost) * (now.lost - next.lost) - foldsWhenLost * (now.won - now.lost);

  const winWhenHeld = foldChance < 1 ? Math.min(1, shareOf(both, WINS) / (1 - foldChance)) : win;
  const stayed = win * now.won + (1 - win) * now.lost;
  const held = winWhenHeld * next.won + (1 - winWhenHeld) * next.lost;
  return {
    breakEven: gainWhenWon > 0 && lossWhenLost > 0 ? lossWhenLost / (lossWhenLost + gainWhenWon) : null,
    foldChance,
    winWhenHeld,
    bluffBreakEven: held < stayed ? strictlyInside((stayed - held) / (now.won - held)) : null,
  };
}
