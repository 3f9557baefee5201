import {
  answererFor,
  openingStake,
  partnerOf,
  partnersShare,
  pickWeighted,
  teamOf,
  type Call,
  type Random,
  type Rules,
  type Seat,
  type Stake,
} from '@/lib/engine';
import { bidderOf } from '../bidding/bidders';
import type { Trace } from '../bidding/game-trace';
import { raiseChanceOf, recencyAfter } from '../bidding/lookahead';
import { EARLIER, JUST_NOW } from '../bidding/outlook';
import { MOST_RAISES, partieChancesOf } from '../bidding/partie-chance';
import { speakerAt } from '../bidding/speaking-order';
import type { Offer, Rung } from '../bidding/stake-tree';
import { BLUFFS_UNDER } from '../bidding/styles';
import { logistic } from '../models/weights';
import type { PlainCall } from '../types';

export type ChartAction = PlainCall | 'bluff' | 'wait';
/** They add up to 1. To `wait` is to stay now and make the next raise later. */
export type Shares = Partial<Record<ChartAction, number>>;

/** A call, and the number of cards played before it. */
export interface TimedCall {
  played: number;
  seat: number;
  call: Call;
}

export interface Bidding {
  /** Those that lead to the spot. */
  calls: TimedCall[];
  /** The cards played when the seat decides. */
  played: number;
  shares: Shares;
  /** How likely the strategy is to make the team's own calls among them. */
  plausibility: number;
}

/** People also raise where the strategy never would, and the chart has to answer that too. */
const ODD_CALL = 0.01;

/** Puts the calls that lead to a stake into traced games, and says how the learnt strategy goes on from there. */
export class SpotCalls {
  private readonly bidder = bidderOf('strong', { players: 4 });
  private readonly open: Offer | null;
  private readonly raises: Offer[] = [];
  private readonly rung: Rung;
  /** Partners who know each other's cards decide as one. */
  private readonly deciders: number[];

  constructor(
    rules: Rules,
    private readonly stake: Stake,
    private readonly seat: Seat,
  ) {
    const { open, rungs } = partieChancesOf(rules).treeAt(openingStake(rules, stake.score), MOST_RAISES + 1);
    [this.open, this.rung] = [open, rungs[0]];
    for (const team of stake.raisers) {
      const offer = this.rung.offers[team] as Offer;
      this.raises.push(offer);
      this.rung = offer.held;
    }
    this.deciders = partnersShare(rules) === 'nothing' ? [seat] : [seat, partnerOf(seat)];
  }

  /** In the trick that begins at `start`. Null if the rules do not allow these calls in this game. */
  in(trace: Trace, start: number, random: Random): Bidding | null {
    const turn = trace.turns.indexOf(this.seat, start);
    const raised = this.drawRaises(trace, start, turn, random);
    if (!raised) return null;
    const last = raised.at(-1)?.played ?? 0;
    const offers = [...(this.open ? [this.open] : []), ...this.raises];
    const calls: TimedCall[] = [];
    let plausibility = 1;
    offers.forEach((offer, index) => {
      const raise = offer === this.open ? null : raised[index - (offers.length - raised.length)];
      const [played, isOurs] = [raise?.played ?? 0, offer.raiser === teamOf(this.seat)];
      if (raise) calls.push(raise);
      if (raise && isOurs) plausibility *= this.raiseChance(offer, trace, played * 4 + raise.seat);
      if (this.stake.offer && index === offers.length - 1) return;
      calls.push({
        played,
        seat: answererFor(this.stake.rules, (isOurs ? this.seat ^ 1 : this.seat) as Seat),
        call: 'hold',
      });
      if (!isOurs) plausibility *= this.holdChance(offer, trace, played) + ODD_CALL;
    });
    if (this.stake.offer) {
      const hold = this.holdChance(offers[offers.length - 1], trace, last);
      return { calls, played: last, shares: { hold, go: 1 - hold }, plausibility };
    }
    if (!this.mayRaise(trace, raised.length, turn, this.seat)) return null;
    return { calls, played: turn, shares: this.raiseShares(trace, last, start, turn), plausibility };
  }

  private mayRaise(trace: Trace, earlier: number, played: number, seat: number): boolean {
    return (((earlier > 0 ? trace.mayRaise : trace.mayOpen)[played] >> seat) & 1) === 1;
  }

  private raiseChance(offer: Offer, trace: Trace, at: number): number {
    return raiseChanceOf(this.bidder, offer, JUST_NOW, trace, at) + ODD_CALL;
  }

  private holdChance(offer: Offer, trace: Trace, played: number): number {
    if (offer.pointless) return 1;
    return 1 - this.deciders.reduce((goes, seat) => goes * (1 - this.bidder.holds(offer, trace, played * 4 + seat)), 1);
  }

  /** From the last raise backwards, each mostly at a moment at which the strategy would make it. */
  private drawRaises(trace: Trace, start: number, turn: number, random: Random): TimedCall[] | null {
    const drawn: TimedCall[] = [];
    for (const offer of this.raises.toReversed()) {
      const moments: number[] = [];
      const from = this.stake.offer && drawn.length === 0 ? start : 0;
      for (let played = from; played <= (drawn[0]?.played ?? turn); played++)
        for (let seat: number = offer.raiser; seat < 4; seat += 2)
          if (this.mayRaise(trace, offer.level, played, seat)) moments.push(played * 4 + seat);
      if (moments.length === 0) return null;
      const at = pickWeighted(moments, (each) => this.raiseChance(offer, trace, each), random);
      drawn.unshift({ played: at >> 2, seat: at & 3, call: 'raise' });
    }
    return drawn;
  }

  /** Until the seat's `turn` nobody else speaks, or the spot would be over. After that the others may get in first. */
  private raiseShares(trace: Trace, lastRaise: number, start: number, turn: number): Shares {
    const shares = { raise: 0, bluff: 0, wait: 0 };
    const earlier = this.raises.length;
    let [silent, recency] = [1, JUST_NOW];
    for (let played = lastRaise; played < trace.end; played++) {
      for (let place = 0; place < 4 && played >= start; place++) {
        const seat = speakerAt(trace.turns[played], place, trace.players);
        const [offer, decides, at] = [this.rung.offers[seat & 1], this.deciders.includes(seat), played * 4 + seat];
        if (!offer || offer.pointless || !this.mayRaise(trace, earlier, played, seat)) continue;
        if (played <= turn && !decides) continue;
        const raised = silent * raiseChanceOf(this.bidder, offer, recency, trace, at);
        if (decides)
          shares[played > turn ? 'wait' : logistic(trace.logOdds[at]) < BLUFFS_UNDER ? 'bluff' : 'raise'] += raised;
        silent -= raised;
      }
      if (earlier > 0) recency = recencyAfter(played, recency, EARLIER + 1, trace.players);
    }
    return { ...shares, stay: 1 - shares.raise - shares.bluff - shares.wait };
  }
}
