import { SLOTS } from '../playout/playout';
import type { Trace } from './game-trace';
import { EARLIER, JUST_NOW, THIS_TRICK } from './outlook';
import { speakerAt } from './speaking-order';
import type { Offer, Rung, StakeTree } from './stake-tree';

/** How often one team's seats call, within one stake tree. `at` is the seat's index in the trace. */
export interface Bidder {
  /** Writes one chance for each recency, from `chances[from]` up to `chances[to]`. */
  raises(offer: Offer, trace: Trace, at: number, chances: Float64Array, from: number, to: number): void;
  holds(offer: Offer, trace: Trace, at: number): number;
}

export const NEGLIGIBLE_RAISE = 0.005;

const scratch = new Float64Array(EARLIER + 1);

export function raiseChanceOf(bidder: Bidder, offer: Offer, recency: number, trace: Trace, at: number): number {
  bidder.raises(offer, trace, at, scratch, 0, recency + 1);
  return scratch[recency];
}

/** A value of the game and a number of cards played, as one index. */
export const stepOf = ({ index }: Rung, played: number): number => index * (SLOTS + 1) + played;

/**
 * What a traced game is worth with all later calls, by one backward pass over card, value and last raise. No call is
 * sampled. Every worth is team 0's chance to win the Partie.
 */
export class Lookahead {
  /** By `stateOf`: before anybody has spoken. */
  readonly worth: Float64Array;
  /** By `speakingOf`: how often the seat raises, and the worth if it does not. */
  readonly raiseChance: Float64Array;
  readonly ifSilent: Float64Array;
  /** By the step that an offer leads to: the worth of making it, and how often it is held. */
  readonly offerWorth: Float64Array;
  readonly holdChance: Float64Array;
  /** By rung, the earliest card that the pass has got back to. It goes no further than a raise leads there. */
  readonly weighedFrom: Uint8Array;
  /** Rarer raises are left out. Most are, which saves most of the work. */
  negligible = NEGLIGIBLE_RAISE;
  /** By rung, a factor on that limit. */
  protected readonly haste: Float64Array;

  constructor(
    readonly tree: StakeTree,
    /** By team. One may be exchanged between two runs. */
    readonly bidders: Bidder[],
    /** How many kinds of recency are told apart. Those after `EARLIER` count further tricks. */
    readonly recencies = EARLIER + 1,
  ) {
    const steps = tree.rungs.length * (SLOTS + 1);
    this.worth = new Float64Array(steps * recencies);
    this.raiseChance = new Float64Array(steps * recencies * 4);
    this.ifSilent = new Float64Array(steps * recencies * 4);
    this.offerWorth = new Float64Array(steps);
    this.holdChance = new Float64Array(steps);
    this.weighedFrom = new Uint8Array(tree.rungs.length);
    this.haste = new Float64Array(tree.rungs.length).fill(1);
  }

  stateOf(step: number, recency: number): number {
    return step * this.recencies + recency;
  }

  speakingOf(step: number, seat: number, recency: number): number {
    return (step * 4 + seat) * this.recencies + recency;
  }

  /** Before any raise there is only one. */
  recenciesOn({ stake }: Rung): number {
    return stake.raisers.length > 0 ? this.recencies : 1;
  }

  /** Runs the pass, and gives the worth at the trace's first moment. An open offer is still to be answered. */
  run(trace: Trace, firstRecency = JUST_NOW): number {
    const { rungs, open } = this.tree;
    for (const rung of rungs) {
      const last = this.stateOf(stepOf(rung, trace.end), 0);
      for (let recency = 0; recency < this.recencies; recency++) this.worth[last + recency] = rung.paid[trace.winner];
      this.weighedFrom[rung.index] = trace.end;
    }
    this.weighRung(rungs[0], trace, trace.from);
    const first = stepOf(rungs[0], trace.from);
    if (!open) return this.worth[this.stateOf(first, firstRecency)];
    return this.weighOffer(open, trace, trace.from);
  }

  /** After `run`: the chance that the next raise is this team's, once the speakers before `firstPlace` were silent. */
  raisesNext(team: number, trace: Trace, firstRecency: number, firstPlace: number): number {
    const [rung] = this.tree.rungs;
    let [silent, raises, recency] = [1, 0, firstRecency];
    for (let played = trace.from; played < trace.end; played++) {
      for (let place = played === trace.from ? firstPlace : 0; place < trace.players; place++) {
        const seat = speakerAt(trace.turns[played], place, trace.players);
        const chance = silent * this.raiseChance[this.speakingOf(stepOf(rung, played), seat, recency)];
        if ((seat & 1) === team) raises += chance;
        silent -= chance;
      }
      recency = recencyAfter(played, recency, this.recenciesOn(rung), trace.players);
    }
    return raises;
  }

  /** During or after `run`: the worth of making this offer. A team holds if either partner would. */
  weighOffer(offer: Offer, trace: Trace, played: number): number {
    this.weighRung(offer.held, trace, played);
    const { asked } = offer;
    const bidder = this.bidders[offer.raiser ^ 1];
    const at = played * 4;
    const step = stepOf(offer.held, played);
    const held = offer.pointless
      ? 1
      : 1 -
        (1 - bidder.holds(offer, trace, at + asked[0])) *
          (asked.length > 1 ? 1 - bidder.holds(offer, trace, at + asked[1]) : 1);
    this.holdChance[step] = held;
    return (this.offerWorth[step] = offer.gone + held * (this.worth[this.stateOf(step, JUST_NOW)] - offer.gone));
  }

  private weighRung(rung: Rung, trace: Trace, downTo: number): void {
    const { worth, raiseChance, ifSilent, weighedFrom, recencies } = this;
    const count = this.recenciesOn(rung);
    const atOnce = count === 1 ? trace.mayOpen : trace.mayCounter;
    const negligible = this.negligible * this.haste[rung.index];
    while (weighedFrom[rung.index] > downTo) {
      const played = --weighedFrom[rung.index];
      const step = stepOf(rung, played);
      const state = step * recencies;
      // One bit for each recency that this moment can have.
      let possible = 0;
      for (let recency = 0; recency < count; recency++) {
        worth[state + recency] = worth[state + recencies + recencyAfter(played, recency, count, trace.players)];
        if (canBe(recency, played, trace.players)) possible |= 1 << recency;
      }

      for (let place = trace.players - 1; place >= 0; place--) {
        const seat = speakerAt(trace.turns[played], place, trace.players);
        const offer = rung.offers[seat & 1];
        if (!offer) continue;
        const speaking = this.speakingOf(step, seat, 0);
        const later = (trace.mayRaise[played] >> seat) & 1 ? ~(1 << JUST_NOW) : 0;
        const allowed = possible & (later | (((atOnce[played] >> seat) & 1) << JUST_NOW));
        if (allowed && !offer.pointless)
          this.bidders[seat & 1].raises(offer, trace, played * 4 + seat, raiseChance, speaking, speaking + count);
        for (let recency = 0; recency < count; recency++) {
          const silent = (ifSilent[speaking + recency] = worth[state + recency]);
          const chance = (allowed >> recency) & 1 ? raiseChance[speaking + recency] : 0;
          if (chance <= negligible) raiseChance[speaking + recency] = 0;
          else worth[state + recency] += chance * (this.worthOfOffer(offer, trace, played) - silent);
        }
      }
    }
  }

  private worthOfOffer(offer: Offer, trace: Trace, played: number): number {
    const isWeighed = this.weighedFrom[offer.held.index] === played;
    return isWeighed ? this.offerWorth[stepOf(offer.held, played)] : this.weighOffer(offer, trace, played);
  }
}

/** No raise came earlier in a trick that has no card yet, nor more tricks ago than there were. */
const canBe = (recency: number, played: number, players: number): boolean =>
  recency === THIS_TRICK ? (played & (players - 1)) > 0 : (recency - THIS_TRICK) * players <= played;

/** The recency once the next card has fallen, where `count` kinds are told apart. */
export const recencyAfter = (played: number, recency: number, count: number, players: number): number =>
  Math.min(Math.max(recency, THIS_TRICK) + ((played + 1) & (players - 1) ? 0 : 1), count - 1);
