import {
  applyCallMove,
  callOf,
  callerOf,
  isCallMove,
  lastTrickLimitBinds,
  makesOffer,
  seatOnTurn,
  teamOf,
  whyTableForbidsRaise,
  type Seat,
  type Stake,
  type Table,
} from '@/lib/engine';
import { bidderOf } from '../bidding/bidders';
import type { GameTrace } from '../bidding/game-trace';
import { raiseChanceOf, type Bidder } from '../bidding/lookahead';
import { speakersAt } from '../bidding/speaking-order';
import { bandIn } from '../bidding/outlook';
import { partieChancesOf } from '../bidding/partie-chance';
import type { Offer } from '../bidding/stake-tree';
import { RISKS_NOTHING, STRAY_RAISE } from '../bidding/strategy';
import { clueAt } from './clues';
import { recencyAt } from './history';
import type { SamplingPlan } from './plan';

/** One thing that a seat said or left unsaid. */
export interface Reading {
  /** By `clueAt`. */
  at: number;
  /** How likely it was, in the deal of a trace. A stranger takes the opponents' place. */
  chanceIn: (trace: GameTrace, stranger: Bidder | null) => number;
}

/** People do not always bid as the model does. These shares keep every fitting deal possible. */
const ODD_RAISES = 0.01;
const ODD_HOLDS = 0.05;
/** A raise that risks nothing says much less. */
const ODD_FREE_RAISES = 0.4;
/** The share of due raises that are let pass all the same. */
const OVERSIGHTS = 0.08;

/** The calls of one stake, as the asking seat's partner and opponents would make them. */
function biddingAt(stake: Stake, reader: Seat, { opponent, shift }: SamplingPlan): StakeBidding {
  const { open, rungs } = partieChancesOf(stake.rules).treeAt(stake, 2);
  // A style is known, so its raise out of turn says the same of its cards as one on turn.
  const [partner, others] = [bidderOf('strong', stake.rules), bidderOf(opponent, stake.rules, shift, 1)];
  return {
    offerBy: (seat) => open ?? rungs[0].offers[teamOf(seat)],
    bidderAt: (seat) => (teamOf(seat) === teamOf(reader) ? () => partner : (stranger) => stranger ?? others),
  };
}

type BidderGiven = (stranger: Bidder | null) => Bidder;

interface StakeBidding {
  offerBy: (seat: Seat) => Offer | null;
  bidderAt: (seat: Seat) => BidderGiven;
}

/** Reads the other seats' calls and silences. */
export class CallReading {
  private readonly stakes = new Map<Stake, StakeBidding>();

  constructor(
    private readonly reader: Seat,
    private readonly plan: SamplingPlan,
  ) {}

  /** Those who could have raised at this table before `speaker` had the word, and did not. */
  silencesBefore(table: Table, speaker: Seat | null): Reading[] {
    const order = speakersAt(table);
    const silent = speaker === null ? order : order.slice(0, order.indexOf(speaker));
    return silent.flatMap((seat): Reading[] => {
      // People with a style think of raising only on their turn.
      const hasCue = seat === seatOnTurn(table) || teamOf(seat) === teamOf(this.reader);
      const minds = hasCue || this.plan.opponent === 'strong';
      if (seat === this.reader || !minds || whyTableForbidsRaise(table, seat)) return [];
      const { offerBy, bidderAt } = this.at(table);
      const [offer, bidder, recency] = [offerBy(seat), bidderAt(seat), recencyAt(table)];
      if (!offer || offer.pointless) return [];
      const isLimited = lastTrickLimitBinds(table, seat);
      const chanceIn: Reading['chanceIn'] = (trace, stranger) =>
        (stranger && !hasCue) || (isLimited && trace.isBarred(seat))
          ? 1
          : 1 - (1 - OVERSIGHTS) * raiseChanceOf(bidder(stranger), offer, recency, trace, trace.noteSeat(seat));
      return [{ at: clueAt('silence', seat), chanceIn }];
    });
  }

  /** What leads up to a move, and the move itself if it is a call. */
  readingsOf(table: Table, move: Table['history'][number]): Reading[] {
    if (!isCallMove(move)) return this.silencesBefore(table, null);
    const seat = callerOf(move);
    const call = callOf(move);
    const before = makesOffer(call) ? this.silencesBefore(table, seat) : [];
    // The jump is not among the offers that imagined seats make, so it is looked up once it is open.
    const bidding = this.at(call === 'jump' ? { stake: applyCallMove(table.stake, move) } : table);
    const offer = bidding.offerBy(seat);
    if (seat === this.reader || !offer) return before;
    return [
      ...before,
      ...(makesOffer(call) ? [this.raise(table, seat, offer, bidding.bidderAt(seat))] : this.hold(table, seat, offer)),
    ];
  }

  private raise(table: Table, seat: Seat, offer: Offer, bidder: BidderGiven): Reading {
    const recency = recencyAt(table);
    // Only a bluffer makes a habit of raising with a card that a challenge would catch.
    const isBluffer = this.plan.opponent === 'bluffer' && teamOf(seat) !== teamOf(this.reader);
    const fearsChallenge = !isBluffer && lastTrickLimitBinds(table, seat);
    const free = offer.risk < RISKS_NOTHING && this.plan.opponent !== 'strong' ? ODD_FREE_RAISES : 0;
    const chanceIn: Reading['chanceIn'] = (trace, stranger) => {
      const at = trace.noteSeat(seat);
      const meant =
        offer.pointless || (fearsChallenge && trace.isBarred(seat))
          ? 0
          : raiseChanceOf(bidder(stranger), offer, recency, trace, at);
      return meant + (1 - meant) * (free || ODD_RAISES * STRAY_RAISE[bandIn(trace.outlooks[at])]);
    };
    return { at: clueAt('raise', seat), chanceIn };
  }

  /** The opponents held if either of them would. */
  private hold(table: Table, seat: Seat, offer: Offer): Reading[] {
    const bidder = this.at(table).bidderAt(seat);
    const asked = offer.asked.filter((each) => each !== this.reader);
    const chanceIn: Reading['chanceIn'] = (trace, stranger) => {
      let allGo = 1 - ODD_HOLDS;
      for (const each of asked) allGo *= 1 - bidder(stranger).holds(offer, trace, trace.noteSeat(each));
      return 1 - allGo;
    };
    return offer.pointless ? [] : [{ at: clueAt('hold', seat), chanceIn }];
  }

  private at({ stake }: Pick<Table, 'stake'>): StakeBidding {
    const bidding = this.stakes.get(stake) ?? biddingAt(stake, this.reader, this.plan);
    this.stakes.set(stake, bidding);
    return bidding;
  }
}
