import {
  CARD_IDS,
  HAND_SIZE,
  isBlind,
  lookupOf,
  otherTeam,
  partnerOf,
  partnersShare,
  playedBy,
  refuse,
  seededRandom,
  teamOf,
  type CardLookup,
  type Random,
  type Situation,
} from '@/lib/engine';
import { AS_NAMED, guiseOfStrong } from '../bidding/strangers';
import { Evidence } from './evidence';
import { everyFilling, fillAtRandom, mostFillings } from './fill-hands';
import { stepsOf } from './history';
import { hiddenHandsOf, type HiddenHands } from './hidden-hands';
import { ImaginedTable } from './imagined-table';
import { KnownChances, dealsRecur } from './known-chances';
import type { SamplingPlan } from './plan';

/** The rarest position that is possible fits about one draw in a few thousand. */
const DRAWS_BEFORE_REFUSING = 100_000;
/** For each ranking. Enough for every last trick with 36 cards. */
const MOST_DEALS_LISTED = 6_000;

/** A deal is light under this many times the mean weight. */
const LIGHT_UNDER = 1.25;

/** Drops most light deals before any work is spent on them, and makes the surviving ones heavier in return. */
class Thinning {
  private total = 0;
  private count = 0;

  constructor(private readonly random: Random) {}

  /** The factor for this deal's weight; 0 drops it. */
  factorFor(weight: number): number {
    this.total += weight;
    const bar = (LIGHT_UNDER * this.total) / ++this.count;
    if (weight === 0) return 0;
    if (weight >= bar) return 1;
    return this.random() * bar < weight ? bar / weight : 0;
  }
}

/** Whether the seat's partner has shown what the rules allow. The opponents are taken to have done so. */
function knowsPartner({ position, table, held }: Situation): boolean {
  const partner = partnerOf(position.seat);
  if (partnersShare(position.rules) === 'signs' && position.signs) return true;
  return held[partner].length + playedBy(table, partner).length === HAND_SIZE;
}

type Stage = 'deeds' | 'silences';

/** The deals that fit a situation, one at a time. After `next`, `playout` stands marked at the position. */
export class Deals extends ImaginedTable {
  /** How much the present deal counts. */
  weight = 1;
  /** Who the opponents are in it. */
  guise = AS_NAMED;
  /** Set where there are so few equally likely deals that each is visited once. */
  readonly listing: Generator<void, void> | null;
  readonly evidence: Evidence;
  private readonly hiddenHands: HiddenHands[];
  private readonly lookup: CardLookup[];
  private readonly pool: Uint8Array;
  private readonly random: Random;
  private readonly byAnnouncement: Thinning;
  private readonly byDeeds: Thinning;
  private readonly bySilences: Thinning;
  private readonly doubtsOpponents: boolean;
  private readonly known: Record<Stage, KnownChances> | null;
  private found = false;

  constructor(situation: Situation, plan: SamplingPlan) {
    super(situation.position.rules);
    const { position, table, rankings, unseen } = situation;
    const steps = stepsOf(table);
    // A blind partner who names the announcement has worked it out.
    if (position.schlag) this.playout.blindSeats &= ~(1 << position.seat);
    if (!knowsPartner(situation)) this.estimate.informedSeats = 0b0101 << otherTeam(teamOf(position.seat));
    this.evidence = new Evidence(situation, steps, plan, this);
    this.hiddenHands = hiddenHandsOf(situation, steps, plan.readsTable);
    this.lookup = rankings.map(lookupOf);
    this.pool = Uint8Array.from(unseen, (card) => CARD_IDS[card]);
    this.random = seededRandom(plan.seed);
    this.byAnnouncement = new Thinning(this.random);
    this.byDeeds = new Thinning(this.random);
    this.bySilences = new Thinning(this.random);
    this.doubtsOpponents = plan.readsTable && plan.opponent === 'strong';
    const [hands] = this.hiddenHands;
    const remember = (): KnownChances => new KnownChances(hands, this.playout.cards);
    // What a blind seat is read to have believed depends on luck as well.
    this.known = dealsRecur(hands) && !isBlind(position.rules) ? { deeds: remember(), silences: remember() } : null;
    const fillings = mostFillings(hands, unseen.length);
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
    this.playout.mark();
    return true;
  }

  private draw(): boolean {
    const { playout, evidence, random } = this;
    const index = this.hiddenHands.length > 1 ? (random() * this.hiddenHands.length) | 0 : 0;
    let weight = fillAtRandom(this.hiddenHands[index], this.pool, playout.cards, random);
    if (weight) weight *= evidence.ofAnnouncement(this.lookup[index].ranking);
    weight *= this.byAnnouncement.factorFor(weight);
    if (!weight) return false;

    this.guise = this.doubtsOpponents ? guiseOfStrong(random()) : AS_NAMED;
    const luck = random();
    weight *= this.guise.weight * this.chanceOf('deeds', index, luck);
    weight *= this.byDeeds.factorFor(weight);
    if (weight && evidence.hasSilences) {
      weight *= this.chanceOf('silences', index, luck);
      weight *= this.bySilences.factorFor(weight);
    }
    // A known chance leaves the playout and the clues at some earlier deal.
    if (weight && this.known) {
      this.replay('deeds', index, luck);
      if (evidence.hasSilences) this.replay('silences', index, luck);
    }
    return (this.weight = weight) > 0;
  }

  private chanceOf(stage: Stage, index: number, luck: number): number {
    const { known, guise } = this;
    return known ? known[stage].of(guise, () => this.replay(stage, index, luck)) : this.replay(stage, index, luck);
  }

  private replay(stage: Stage, index: number, luck: number): number {
    const stranger = this.guise.stranger?.read ?? null;
    this.playout.start(this.lookup[index], luck);
    return stage === 'deeds' ? this.evidence.ofDeeds(stranger) : this.evidence.ofSilences(stranger);
  }

  private *listAll(): Generator<void, void> {
    for (const [index, hands] of this.hiddenHands.entries()) {
      const fillings = everyFilling(hands, this.pool, this.playout.cards);
      while (!fillings.next().done) {
        this.playout.start(this.lookup[index], this.random());
        this.evidence.ofDeeds(null);
        yield;
      }
    }
  }
}
