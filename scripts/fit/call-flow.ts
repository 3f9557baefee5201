import type { Trace } from '@/lib/coach/bidding/game-trace';
import { NEGLIGIBLE_RAISE, recencyAfter, stepOf, type Lookahead } from '@/lib/coach/bidding/lookahead';
import { JUST_NOW } from '@/lib/coach/bidding/outlook';
import { speakerAt } from '@/lib/coach/bidding/speaking-order';
import type { Offer, Rung } from '@/lib/coach/bidding/stake-tree';
import type { Random } from '@/lib/engine';
import type { BiddingStudent } from './bidding-student';

/** Is told of each decision: how often the game gets there, and what calling gains team 0 over not calling. */
export interface Observer {
  raising(offer: Offer, recency: number, at: number, reach: number, gain: number): void;
  /** For both seats of the asked team; `at` is the first one's. */
  holding(offer: Offer, at: number, reach: number, gain: number): void;
  /** `rung` is null where a gespannt team gave up. */
  ending(rung: Rung | null, writer: number, share: number): void;
}

/** Less likely states are not followed. */
const NEGLIGIBLE = 1e-5;
const THOROUGH_SHARE = 0.2;

const both = (one: Observer, other: Observer): Observer => ({
  raising(offer, recency, at, reach, gain) {
    one.raising(offer, recency, at, reach, gain);
    other.raising(offer, recency, at, reach, gain);
  },
  holding(offer, at, reach, gain) {
    one.holding(offer, at, reach, gain);
    other.holding(offer, at, reach, gain);
  },
  ending() {},
});

/** The forward pass that goes with a lookahead's backward one: how likely each state of the bidding is. */
export class CallFlow {
  private readonly reach: Float64Array;

  constructor(readonly lookahead: Lookahead) {
    this.reach = new Float64Array(lookahead.worth.length);
  }

  /** Rare raises must be learnt too, but following them in some of the games is enough. */
  teach(trace: Trace, students: readonly BiddingStudent[], random: Random): void {
    this.lookahead.negligible = random() < THOROUGH_SHARE ? 0 : NEGLIGIBLE_RAISE;
    const luck = random();
    for (const student of students) student.begin(luck);
    this.run(trace, students.length > 1 ? both(students[0], students[1]) : students[0]);
  }

  /** Gives the game's worth to team 0. */
  run(trace: Trace, observer: Observer): number {
    const { lookahead, reach } = this;
    const { rungs, open } = lookahead.tree;
    const worth = lookahead.run(trace);
    reach.fill(0);
    if (open) this.answer(open, null, 0, 1, observer);
    else reach[0] = 1;
    for (const rung of rungs) this.passRung(rung, trace, observer);
    return worth;
  }

  private passRung(rung: Rung, trace: Trace, observer: Observer): void {
    const { lookahead, reach } = this;
    const { raiseChance, offerWorth, ifSilent } = lookahead;
    const { offers } = rung;
    const count = lookahead.recenciesOn(rung);
    for (let played = lookahead.weighedFrom[rung.index]; played < trace.end; played++) {
      const step = stepOf(rung, played);
      let byTeam0 = 0;
      let byTeam1 = 0;
      for (let recency = 0; recency < count; recency++) {
        let silent = reach[lookahead.stateOf(step, recency)];
        for (let place = 0; place < trace.players && silent > NEGLIGIBLE; place++) {
          const seat = speakerAt(trace.turns[played], place, trace.players);
          const offer = offers[seat & 1];
          const speaking = lookahead.speakingOf(step, seat, recency);
          const raised = silent * raiseChance[speaking];
          if (!offer || raised === 0) continue;
          const gain = offerWorth[stepOf(offer.held, played)] - ifSilent[speaking];
          observer.raising(offer, recency, played * 4 + seat, silent, gain);
          if (seat & 1) byTeam1 += raised;
          else byTeam0 += raised;
          silent -= raised;
        }
        reach[lookahead.stateOf(step + 1, recencyAfter(played, recency, count, trace.players))] += silent;
      }
      if (byTeam0 && offers[0]) this.answer(offers[0], rung, played, byTeam0, observer);
      if (byTeam1 && offers[1]) this.answer(offers[1], rung, played, byTeam1, observer);
    }
    for (let recency = 0; recency < count; recency++)
      observer.ending(rung, trace.winner, reach[lookahead.stateOf(stepOf(rung, trace.end), recency)]);
  }

  private answer(offer: Offer, from: Rung | null, played: number, reach: number, observer: Observer): void {
    const { lookahead } = this;
    const step = stepOf(offer.held, played);
    const state = lookahead.stateOf(step, JUST_NOW);
    const held = lookahead.holdChance[step];
    if (!offer.pointless)
      observer.holding(offer, played * 4 + (offer.raiser ^ 1), reach, lookahead.worth[state] - offer.gone);
    observer.ending(from, offer.raiser, reach * (1 - held));
    this.reach[state] = reach * held;
  }
}

/** Observes only how games end. */
export const watchingEndings = (ending: Observer['ending']): Observer => ({ raising() {}, holding() {}, ending });
