import { CARD_IDS, refuse, seededRandom, lookupOf, type CardLookup, type Random, type Situation } from '@/lib/engine';
import { Estimate } from '../models/chance-estimate';
import { Evidence } from './evidence';
import { everyFilling, fillAtRandom, mostFillings } from './fill-hands';
import { stepsOf } from './history';
import { hiddenHandsOf, type HiddenHands } from './hidden-hands';
import type { SamplingPlan } from './plan';
import { Playout } from '../playout/playout';
import { Policy } from '../models/card-policy';
import { solvePlayout } from '../solver/search';
import { OPPONENTS } from '../types';

/** The rarest position that is possible fits about one draw in a few thousand. */
const DRAWS_BEFORE_REFUSING = 100_000;
/** For each ranking. Enough for every last trick with 36 cards. */
const MOST_DEALS_LISTED = 6_000;

/** Drops most light deals before any work is spent on them, and makes the surviving ones heavier in return. */
class Thinning {
  private total = 0;
  private count = 0;

  constructor(private readonly random: Random) {}

  /** The factor for this deal's weight; 0 drops it. */
  factorFor(weight: number): number {
    this.total += weight;
    const bar = (1.5 * this.total) / ++this.count;
    if (weight === 0) return 0;
    if (weight >= bar) return 1;
    return this.random() * bar < weight ? bar / weight : 0;
  }
}

/** The deals that fit a situation, one at a time. After `next`, `playout` stands marked at the position. */
export class Deals {
  readonly playout: Playout;
  readonly policy: Policy;
  readonly estimate: Estimate;
  /** The present deal's weight against each of `OPPONENTS`, so that all four are judged on the same deals. */
  readonly weights = new Float64Array(OPPONENTS.length).fill(1);
  /** Set where there are so few equally likely deals that each is visited once. */
  readonly listing: Generator<void, void> | null;
  private readonly hiddenHands: HiddenHands[];
  private readonly lookup: CardLookup[];
  private readonly pool: Uint8Array;
  private readonly evidence: Evidence;
  private readonly random: Random;
  private readonly byAnnouncement: Thinning;
  private readonly byPlay: Thinning;
  private solved = false;
  private found = false;

  constructor(
    situation: Situation,
    private readonly plan: SamplingPlan,
  ) {
    const { position, table, rankings, unseen } = situation;
    const steps = stepsOf(table);
    this.playout = new Playout(position.rules);
    // A blind partner who names the announcement has worked it out.
    if (position.schlag) this.playout.blindSeats &= ~(1 << position.seat);
    this.policy = new Policy(this.playout);
    this.estimate = new Estimate(this.playout);
    this.evidence = new Evidence(position, steps, plan, this);
    this.hiddenHands = hiddenHandsOf(situation, steps, plan.readsTable);
    this.lookup = rankings.map(lookupOf);
    this.pool = Uint8Array.from(unseen, (card) => CARD_IDS[card]);
    this.random = seededRandom(plan.seed);
    this.byAnnouncement = new Thinning(this.random);
    this.byPlay = new Thinning(this.random);
    const fillings = mostFillings(this.hiddenHands[0], unseen.length);
    const few = fillings <= MOST_DEALS_LISTED;
    this.listing = few && !plan.readsTable && plan.maxMargin < 1 ? this.listAll() : null;
  }

  /** False once a listing has ended. */
  next(): boolean {
    if (this.listing) {
      if (this.listing.next().done) return this.found ? false : refuse({ code: 'no-deal-fits' });
    } else {
      for (let draws = 0; !this.draw(); draws++) {
        if (!this.found && draws > DRAWS_BEFORE_REFUSING) refuse({ code: 'no-deal-fits' });
      }
    }
    this.found = true;
    this.solved = this.random() < this.plan.solvedShare;
    this.playout.mark();
    return true;
  }

  /** The team that wins the present deal from where its playout stands. */
  judge(): number {
    return this.solved ? solvePlayout(this.playout) : this.policy.finish();
  }

  private draw(): boolean {
    const { playout, evidence, random, weights } = this;
    const index = this.hiddenHands.length > 1 ? (random() * this.hiddenHands.length) | 0 : 0;
    let weight = fillAtRandom(this.hiddenHands[index], this.pool, playout.cards, random);
    if (weight) weight *= evidence.ofAnnouncement(this.lookup[index].ranking);
    weight *= this.byAnnouncement.factorFor(weight);
    if (!weight) return false;

    playout.start(this.lookup[index], random());
    weight *= evidence.replay();
    const { ofCalls } = evidence;
    weight *= this.byPlay.factorFor(weight * (ofCalls[0] + ofCalls[1] + ofCalls[2] + ofCalls[3]));
    for (let style = 0; style < weights.length; style++) weights[style] = weight * ofCalls[style];
    return weight > 0;
  }

  private *listAll(): Generator<void, void> {
    for (const [index, hands] of this.hiddenHands.entries()) {
      const fillings = everyFilling(hands, this.pool, this.playout.cards);
      while (!fillings.next().done) {
        this.playout.start(this.lookup[index], this.random());
        this.evidence.replay();
        yield;
      }
    }
  }
}
