import stored from '@/content/coach/policy.json';
import { HAND_SIZE, TRICKS_TO_WIN } from '@/lib/engine';
import { lowestBit } from '../playout/bits';
import { UNDECIDED, slotsOf, type Playout } from '../playout/playout';
import { CLASSES, FIRST_PLAIN_CLASS, STANDINGS, SeatView } from './seat-view';
import { familyOf, weightsFrom, type Family } from './weights';

/** Two ways to lead, and four to follow at each later place: who holds the trick, and whether the card takes it. */
const MOVES = 14;
const CONTEXTS = MOVES * STANDINGS;
const RESTS = 12;

const BY_CLASS = 0;
const BY_REST = BY_CLASS + CONTEXTS * CLASSES;
const BY_RIVAL = BY_REST + CONTEXTS * RESTS;
const BY_ORDER = BY_RIVAL + CONTEXTS * CLASSES;
const BY_BOTH_CLASSES = BY_ORDER + CONTEXTS * 4;
const POLICY_SIZE = BY_BOTH_CLASSES + MOVES * CLASSES * CLASSES;
export const FEATURES_PER_CARD = 5;

export const policyWeights = weightsFrom<Family>(stored, 'policy', POLICY_SIZE);

/** Between cards that score the same, the weaker one goes. */
const THRIFT = 1e-4;
const LAST_HIGH_CLASS = 2;

/** The quick playing policy of imagined seats: each legal card scores the sum of five fitted weights. */
export class Policy {
  /** One bit for each seat that plays as a casual player does, and not by the scores. */
  casualSeats = 0;
  /** After `rate`: the legal cards' slots, scores and features. */
  readonly slots = new Uint8Array(HAND_SIZE);
  readonly scores = new Float64Array(HAND_SIZE);
  readonly features = new Int32Array(HAND_SIZE * FEATURES_PER_CARD);
  private readonly classes = new Uint8Array(HAND_SIZE);
  private readonly kinds = new Uint8Array(HAND_SIZE);
  private readonly orders = new Int32Array(HAND_SIZE);
  private readonly view = new SeatView();
  private readonly weights: Float32Array;

  constructor(private readonly playout: Playout) {
    this.weights = policyWeights(familyOf(playout.rules), playout.rules);
  }

  /** Scores the given slots of the seat on turn, and returns how many they are. */
  rate(legal: number): number {
    const { playout, view, slots, classes, kinds, orders, features, weights } = this;
    view.look(playout, playout.turn);
    const { lying, lookup } = view;
    let count = 0;
    let high = 0;
    let low = 0;
    let strongest = CLASSES - 1;
    for (let rest = playout.held & slotsOf(playout.turn); rest; rest &= rest - 1) {
      const slot = lowestBit(rest);
      const card = playout.cards[slot];
      const cardClass = view.classOf(card);
      if (cardClass <= LAST_HIGH_CLASS) high++;
      else if (cardClass < FIRST_PLAIN_CLASS) low++;
      if (cardClass < strongest) strongest = cardClass;
      if (!((legal >> slot) & 1)) continue;
      const binds = playout.played ? lookup.bindsLater : lookup.bindsFirst;
      kinds[count] = lying ? view.takes(card) : binds[card] ? 1 : 0;
      orders[count] = lookup.strength[card] * 64 + card;
      classes[count] = cardClass;
      slots[count++] = slot;
    }

    // A follower weighs a card against the one to beat, a leader against the best in hand.
    const rival = lying ? view.classOf(view.best) : strongest;
    const firstMove = lying ? lying * 4 - 2 + view.ours * 2 : 0;
    for (let index = 0; index < count; index++) {
      const cardClass = classes[index];
      const move = firstMove + kinds[index];
      const context = move * STANDINGS + view.standing;
      const highLeft = high - (cardClass <= LAST_HIGH_CLASS ? 1 : 0);
      const lowLeft = low - (cardClass > LAST_HIGH_CLASS && cardClass < FIRST_PLAIN_CLASS ? 1 : 0);
      let order = 0;
      for (let other = 0; other < count; other++) {
        if (other !== index && kinds[other] === kinds[index]) order |= orders[other] < orders[index] ? 1 : 2;
      }
      const at = index * FEATURES_PER_CARD;
      this.scores[index] =
        weights[(features[at] = BY_CLASS + context * CLASSES + cardClass)] +
        weights[(features[at + 1] = BY_REST + context * RESTS + Math.min(highLeft, 2) * 4 + Math.min(lowLeft, 3))] +
        weights[(features[at + 2] = BY_RIVAL + context * CLASSES + rival)] +
        weights[(features[at + 3] = BY_ORDER + context * 4 + order)] +
        weights[(features[at + 4] = BY_BOTH_CLASSES + (move * CLASSES + rival) * CLASSES + cardClass)] -
        (THRIFT * orders[index]) / 64;
    }
    return count;
  }

  /** Like `rate`, but turns the scores into the chance of each card. */
  rateAsChances(legal: number, sharpness = 1): number {
    const { scores } = this;
    const count = this.rate(legal);
    let total = 0;
    for (let index = 0; index < count; index++) total += scores[index] = Math.exp(scores[index] * sharpness);
    for (let index = 0; index < count; index++) scores[index] /= total;
    return count;
  }

  /**
   * After `rate`: the chance that a casual player lays this card, who takes cheaply or throws the weakest, and leads
   * the strongest once the trick can end the game.
   */
  casualChance(index: number, count: number): number {
    const { kinds, orders, view, playout } = this;
    const wantsTrick = view.lying > 0 && !view.ours;
    let strongest = orders[0];
    let cheapestTaker = Infinity;
    for (let at = 0; at < count; at++) {
      strongest = Math.max(strongest, orders[at]);
      if (wantsTrick && kinds[at]) cheapestTaker = Math.min(cheapestTaker, orders[at]);
    }
    const leadsHigh = !view.lying && Math.max(playout.wonByTeam0, playout.wonByTeam1) === TRICKS_TO_WIN - 1;
    if (leadsHigh) return this.chanceAmongEquals(strongest, index, count);
    if (cheapestTaker < Infinity) return this.chanceAmongEquals(cheapestTaker, index, count);
    return this.weakestChance(index, count);
  }

  /** After `rate`: whether a weaker card would do the same in this trick. */
  isDearer(index: number, count: number): boolean {
    const { kinds, orders } = this;
    for (let at = 0; at < count; at++)
      if (kinds[at] === kinds[index] && orders[at] >> 6 < orders[index] >> 6) return true;
    return false;
  }

  /** After `rate`: whether this card would stay under the one that holds the trick. */
  isDiscard(index: number): boolean {
    return this.view.lying > 0 && !this.kinds[index];
  }

  /** After `rate`: the chance of this card from a seat that throws its weakest. */
  weakestChance(index: number, count: number): number {
    let weakest = this.orders[0];
    for (let at = 1; at < count; at++) weakest = Math.min(weakest, this.orders[at]);
    return this.chanceAmongEquals(weakest, index, count);
  }

  private chanceAmongEquals(order: number, index: number, count: number): number {
    const { orders } = this;
    if (orders[index] >> 6 !== order >> 6) return 0;
    let equals = 0;
    for (let at = 0; at < count; at++) if (orders[at] >> 6 === order >> 6) equals++;
    return 1 / equals;
  }

  choose(): number {
    const legal = this.playout.legalSlots();
    if ((legal & (legal - 1)) === 0) return lowestBit(legal);
    const count = this.rate(legal);
    let best = 0;
    if ((this.casualSeats >> this.playout.turn) & 1) while (this.casualChance(best, count) === 0) best++;
    else for (let index = 1; index < count; index++) if (this.scores[index] > this.scores[best]) best = index;
    return this.slots[best];
  }

  /** Plays the game to its end and names the winning team. */
  finish(): number {
    const { playout } = this;
    while (playout.winner() === UNDECIDED) playout.play(this.choose());
    return playout.winner();
  }
}
