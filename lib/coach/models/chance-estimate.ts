import stored from '@/content/coach/estimate.json';
import { HAND_SIZE, SETTINGS } from '@/lib/engine';
import { lowestBit } from '../playout/bits';
import { slotsOf, type Playout } from '../playout/playout';
import { CLASSES, STANDINGS, SeatView } from './seat-view';
import { familyOf, loadWeights, logistic, type Family } from './weights';

/** How many cards lie, the seat's own place in the trick, and whether its team holds it. */
const TRICK_STATES = 4 * 4 * 2;
const CARDS_COUNTED = 4;

const BY_CARD = 0;
const BY_BEST_TWO = BY_CARD + STANDINGS * 2 * CARDS_COUNTED * CLASSES;
const BY_TRICK = BY_BEST_TWO + STANDINGS * CLASSES * CLASSES;
const BY_TAKER = BY_TRICK + STANDINGS * TRICK_STATES * CLASSES;
const BY_SEAT = BY_TAKER + STANDINGS * TRICK_STATES * 2;
export const ESTIMATE_SIZE = BY_SEAT + SETTINGS.announce.oneOf.length * 4 * HAND_SIZE;

export const ESTIMATE_WEIGHTS: Record<Family | 'blind', Float32Array> = {
  free: loadWeights(stored.free, ESTIMATE_SIZE),
  duty: loadWeights(stored.duty, ESTIMATE_SIZE),
  blind: loadWeights(stored.blind, ESTIMATE_SIZE),
};

/** Where an imagined seat puts its team's chance: a logistic fit over what that seat sees. */
export class Estimate {
  /** After `chanceOf`: the weights and features that it used. */
  readonly features = new Int32Array(CARDS_COUNTED + 4);
  featureCount = 0;
  weights: Float32Array;
  private readonly classes = new Uint8Array(HAND_SIZE);
  private readonly view = new SeatView();
  private readonly seeingWeights: Float32Array;
  private readonly mode: number;

  constructor(private readonly playout: Playout) {
    this.weights = this.seeingWeights = ESTIMATE_WEIGHTS[familyOf(playout.rules)];
    this.mode = SETTINGS.announce.oneOf.indexOf(playout.rules.announce);
  }

  chanceOf(seat: number): number {
    const { playout, view, classes, features } = this;
    view.look(playout, seat);
    const { lying, standing } = view;
    const place = (seat - playout.turn + lying) & 3;
    const hasPlayed = place < lying ? 1 : 0;

    let cards = 0;
    let canTake = 0;
    classes[0] = classes[1] = CLASSES - 1;
    for (let rest = playout.held & slotsOf(seat); rest; rest &= rest - 1) {
      const card = playout.cards[lowestBit(rest)];
      const cardClass = view.classOf(card);
      let at = cards++;
      for (; at > 0 && classes[at - 1] > cardClass; at--) classes[at] = classes[at - 1];
      classes[at] = cardClass;
      if (!hasPlayed) canTake |= view.takes(card);
    }

    const trick = standing * TRICK_STATES + (lying * 4 + place) * 2 + view.ours;
    let count = 0;
    for (; count < Math.min(cards, CARDS_COUNTED); count++) {
      features[count] = BY_CARD + ((standing * 2 + hasPlayed) * CARDS_COUNTED + count) * CLASSES + classes[count];
    }
    features[count++] = BY_BEST_TWO + (standing * CLASSES + classes[0]) * CLASSES + classes[1];
    features[count++] = BY_TRICK + trick * CLASSES + (lying ? view.classOf(view.best) : classes[0]);
    features[count++] = BY_TAKER + trick * 2 + canTake;
    features[count++] = BY_SEAT + (this.mode * 4 + seat) * HAND_SIZE + (playout.played >> 2);
    this.featureCount = count;
    this.weights = view.blind ? ESTIMATE_WEIGHTS.blind : this.seeingWeights;

    let score = 0;
    for (let index = 0; index < count; index++) score += this.weights[features[index]];
    return logistic(score);
  }
}
