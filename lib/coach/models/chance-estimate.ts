import stored from '@/content/coach/estimate.json';
import { HAND_SIZE, SETTINGS, announceModeOf, partnersShare } from '@/lib/engine';
import { lowestBit } from '../playout/bits';
import { slotsOf, type Playout } from '../playout/playout';
import { CLASSES, STANDINGS, SeatView } from './seat-view';
import { familyOf, logistic, weightsFrom, type Family } from './weights';

/** How many cards lie, the seat's own place in the trick, and whether its team holds it. */
export const TRICK_STATES = 4 * 4 * 2;
const OWN_COUNTED = 4;
const SHOWN_COUNTED = 3;
const NO_CARD = CLASSES - 1;

const BY_CARD = 0;
const BY_BEST_TWO = BY_CARD + STANDINGS * 2 * OWN_COUNTED * CLASSES;
const BY_TRICK = BY_BEST_TWO + STANDINGS * CLASSES * CLASSES;
const BY_TAKER = BY_TRICK + STANDINGS * TRICK_STATES * CLASSES;
const BY_SEAT = BY_TAKER + STANDINGS * TRICK_STATES * 4;
const BY_SHOWN_CARD = BY_SEAT + SETTINGS.announce.oneOf.length * 4 * HAND_SIZE;
const BY_BOTH_BEST = BY_SHOWN_CARD + STANDINGS * 2 * SHOWN_COUNTED * CLASSES;
const BY_TEAM = BY_BOTH_BEST + STANDINGS * CLASSES * CLASSES;
const ESTIMATE_SIZE = BY_TEAM + STANDINGS * CLASSES * CLASSES;

export type EstimateSet = `${Family}-${ReturnType<typeof partnersShare>}` | 'blind';
export const estimateWeights = weightsFrom<EstimateSet>(stored, 'estimate', ESTIMATE_SIZE);

/** The classes of some held cards, strongest first. */
class SortedClasses {
  readonly classes = new Uint8Array(HAND_SIZE);
  count = 0;
  /** 1 if one of the cards would take the trick. */
  takes = 0;

  clear(): void {
    this.count = this.takes = 0;
    this.classes[0] = this.classes[1] = this.classes[2] = NO_CARD;
  }

  add(view: SeatView, card: number): void {
    const { classes } = this;
    const cardClass = view.classOf(card);
    let at = this.count++;
    for (; at > 0 && classes[at - 1] > cardClass; at--) classes[at] = classes[at - 1];
    classes[at] = cardClass;
    this.takes |= view.takes(card);
  }
}

/** Where an imagined seat puts its team's chance: a logistic fit over what it sees, and what its partner has shown. */
export class Estimate {
  /** One bit for each seat whose partner has shown what the rules allow. */
  informedSeats = 0b1111;
  /** After `chanceOf`: the weights and features that it used, and the seat's standing and trick state as one number. */
  readonly features = new Int32Array(OWN_COUNTED + SHOWN_COUNTED + 6);
  featureCount = 0;
  weights: Float32Array;
  moment = 0;
  private readonly own = new SortedClasses();
  private readonly shown = new SortedClasses();
  private readonly view = new SeatView();
  private readonly shares: ReturnType<typeof partnersShare>;
  private readonly alone: Float32Array;
  private readonly informed: Float32Array;
  private readonly blind: Float32Array;
  private readonly mode: number;

  constructor(private readonly playout: Playout) {
    const { rules } = playout;
    this.shares = partnersShare(rules);
    this.weights = this.alone = estimateWeights(`${familyOf(rules)}-nothing`, rules);
    this.informed = estimateWeights(`${familyOf(rules)}-${this.shares}`, rules);
    this.blind = playout.guess ? estimateWeights('blind', rules) : this.alone;
    this.mode = SETTINGS.announce.oneOf.indexOf(announceModeOf(rules));
  }

  chanceOf(seat: number): number {
    return logistic(this.logOddsOf(seat));
  }

  logOddsOf(seat: number): number {
    const { playout, view, own, features } = this;
    view.look(playout, seat);
    const { lying, standing } = view;
    const place = (seat - playout.turn + lying) & playout.last;
    const hasPlayed = place < lying ? 1 : 0;
    const isInformed = !view.blind && this.shares !== 'nothing' && ((this.informedSeats >> seat) & 1) === 1;
    const shownTops = isInformed
      ? playout.dealtTops[seat ^ 2] & (this.shares === 'look' ? -1 : view.lookup.signedTops)
      : 0;
    view.seenTops |= shownTops;

    own.clear();
    for (let rest = playout.held & slotsOf(seat); rest; rest &= rest - 1) own.add(view, playout.cards[lowestBit(rest)]);
    const { classes } = own;
    const moment = (this.moment = standing * TRICK_STATES + (lying * 4 + place) * 2 + view.ours);
    let count = 0;
    for (; count < Math.min(own.count, OWN_COUNTED); count++) {
      features[count] = BY_CARD + ((standing * 2 + hasPlayed) * OWN_COUNTED + count) * CLASSES + classes[count];
    }
    features[count++] = BY_BEST_TWO + (standing * CLASSES + classes[0]) * CLASSES + classes[1];
    features[count++] = BY_TRICK + moment * CLASSES + (lying ? view.classOf(view.best) : classes[0]);
    features[count++] = BY_SEAT + (this.mode * 4 + seat) * HAND_SIZE + playout.wonByTeam0 + playout.wonByTeam1;
    this.featureCount = count;
    const partnerTakes = isInformed ? this.addPartner(seat ^ 2, shownTops, (place ^ 2) < lying ? 1 : 0) : 0;
    features[this.featureCount++] = BY_TAKER + moment * 4 + (hasPlayed ? 0 : own.takes) * 2 + partnerTakes;

    const weights = (this.weights = view.blind ? this.blind : isInformed ? this.informed : this.alone);
    let logOdds = 0;
    for (let index = 0; index < this.featureCount; index++) logOdds += weights[features[index]];
    return logOdds;
  }

  /** Adds the features of the partner's shown cards. Gives 1 if one of them can still take the trick. */
  private addPartner(partner: number, shownTops: number, hasPlayed: number): number {
    const { playout, view, shown, features } = this;
    const { standing } = view;
    shown.clear();
    for (let rest = shownTops && playout.held & slotsOf(partner); rest; rest &= rest - 1) {
      const card = playout.cards[lowestBit(rest)];
      if (view.lookup.topBit[card] & shownTops) shown.add(view, card);
    }
    const [ours, theirs] = [this.own.classes, shown.classes];
    let count = this.featureCount;
    for (let rank = 0; rank < Math.min(shown.count, SHOWN_COUNTED); rank++) {
      features[count++] = BY_SHOWN_CARD + ((standing * 2 + hasPlayed) * SHOWN_COUNTED + rank) * CLASSES + theirs[rank];
    }
    features[count++] = BY_BOTH_BEST + (standing * CLASSES + ours[0]) * CLASSES + theirs[0];
    // The second and third best of both hands together.
    const second = Math.min(ours[1], theirs[1], Math.max(ours[0], theirs[0]));
    const third = Math.min(ours[2], theirs[2], Math.max(ours[0], theirs[1]), Math.max(ours[1], theirs[0]));
    features[count++] = BY_TEAM + (standing * CLASSES + second) * CLASSES + third;
    this.featureCount = count;
    return hasPlayed ? 0 : shown.takes;
  }
}
