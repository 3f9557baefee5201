import stored from '@/content/coach/bidding.json';
import { SEATS, isBlind, partnersShare, type Rules } from '@/lib/engine';
import { STANDINGS } from '../models/seat-view';
import { familyOf, logistic, weightsFrom } from '../models/weights';
import type { Opponent } from '../types';
import type { Trace } from './game-trace';
import type { Bidder } from './lookahead';
import {
  BANDS,
  BAND_MIDDLES,
  EARLIER,
  FALLEN_COUNTS,
  MOMENTS,
  OUTDONE_COUNTS,
  bandIn,
  fallenIn,
  outdoneIn,
  momentIn,
  type Outlook,
} from './outlook';
import { counterTo, type Offer } from './stake-tree';

/** A question is whether to raise, by the recency of the last raise, or this one: whether to hold. */
export const HOLDING = EARLIER + 1;
const QUESTIONS = HOLDING + 1;

/** The first, second and any later raise, and the question to a gespannt team. */
const LEVELS = 4;
/** What the score, the rules and the fallen cards add is told apart more coarsely: by tricks won and cards lying, first raise or later. */
const PHASES = STANDINGS * 4;
const TRAITS = 11;
const ROW = TRAITS + FALLEN_COUNTS + OUTDONE_COUNTS;

const BY_MOMENT = LEVELS * BANDS * QUESTIONS;
const BY_BOTH = BY_MOMENT + LEVELS * MOMENTS * QUESTIONS;
/** A seat's place at the table says what the others expect of it: it may have announced, or be blind. */
const BY_SEAT = BY_BOTH + LEVELS * MOMENTS * BANDS * QUESTIONS;
const BY_TRAIT = BY_SEAT + 2 * LEVELS * PHASES * SEATS.length * BANDS * QUESTIONS;
const STRATEGY_SIZE = BY_TRAIT + 2 * 2 * PHASES * BANDS * ROW;

/** The strategy of `strong`, and by style the best answer to that style. */
export const strategyWeights = weightsFrom<Opponent>(stored, 'bidding', STRATEGY_SIZE);

/** Brings a share of the swing to about the size of a flag. */
const SHARE_SCALE = 6;
export const RISKS_NOTHING = 0.01;

/** What sets an offer apart from one far from the target, under the general rules. */
function traitsOf(offer: Offer, rules: Rules): number[] {
  const counter = counterTo(offer);
  const usual = 1 / (2 * offer.held.stake.value);
  const shares = [offer.gain, offer.risk, counter?.gain ?? usual, counter?.risk ?? usual];
  const flags = [
    !counter,
    offer.risk < RISKS_NOTHING,
    partnersShare(rules) === 'nothing',
    partnersShare(rules) === 'look',
    familyOf(rules) === 'duty',
    rules.bidding.who === 'on-turn',
    rules.bidding.lastTrickLimit !== false,
  ];
  return [...shares.map((share) => (share - usual) * SHARE_SCALE), ...flags.map(Number)];
}

/** By band, how likely a raise at an unheard-of moment is, up to a factor: mostly strength, and some bluffs. */
export const STRAY_RAISE = Float64Array.from(BAND_MIDDLES, (chance) => 0.1 + 0.9 * chance ** 3);
/** A few stray raises are part of the strategy, so that it has an answer to every one. */
const STRAY_SHARE = 0.001;

const STEPS_PER_UNIT = 32;
const WIDEST = 12;
const CHANCES = Float64Array.from({ length: 2 * WIDEST * STEPS_PER_UNIT + 1 }, (_, step) =>
  logistic(step / STEPS_PER_UNIT - WIDEST),
);

/** From a table, since a verdict needs millions. */
export const chanceOf = (logOdds: number): number =>
  CHANCES[((Math.max(-WIDEST, Math.min(WIDEST, logOdds)) + WIDEST) * STEPS_PER_UNIT + 0.5) | 0];

/** The learnt strategy. A call's log odds are the sum of some weights for the outlook and some for the offer. */
export class LearntBidder implements Bidder {
  /** After `lookUp`: where the four weights begin, each followed by those of the other questions. */
  protected byBand = 0;
  protected byMoment = 0;
  protected byBoth = 0;
  protected bySeat = 0;
  /** After `lookUp`: where the weights of the offer's traits begin, and two more weights in that row. */
  protected row = 0;
  protected byFallen = 0;
  protected byOutdone = 0;
  /** By the rung that an offer leads to, its traits that are not zero. */
  protected readonly traits: { places: Uint8Array; sizes: Float64Array; blind: number }[] = [];

  constructor(
    protected readonly weights: Float32Array,
    /** Taken off the log odds of raising and of holding. */
    private readonly reluctance = { raise: 0, go: 0 },
  ) {}

  raises(offer: Offer, { outlooks }: Trace, at: number, chances: Float64Array, from: number, to: number): void {
    const shared = this.lookUp(offer, outlooks[at], at & 3, 0) - this.reluctance.raise;
    const stray = STRAY_SHARE * STRAY_RAISE[bandIn(outlooks[at])];
    for (let index = from; index < to; index++) {
      const meant = chanceOf(shared + this.weightOf(Math.min(index - from, EARLIER)));
      chances[index] = meant + (1 - meant) * stray;
    }
  }

  holds(offer: Offer, trace: Trace, at: number): number {
    return chanceOf(this.logOdds(offer, HOLDING, trace, at) - this.reluctance.go);
  }

  logOdds(offer: Offer, question: number, { outlooks }: Trace, at: number): number {
    return this.lookUp(offer, outlooks[at], at & 3, question === HOLDING ? 1 : 0) + this.weightOf(question);
  }

  private weightOf(question: number): number {
    const { weights, byBand, byMoment, byBoth, bySeat } = this;
    return (
      weights[byBand + question] +
      weights[byMoment + question] +
      weights[byBoth + question] +
      weights[bySeat + question]
    );
  }

  /** Finds a decision's weights, and gives the sum of those that all recencies share. */
  private lookUp(offer: Offer, outlook: Outlook, seat: number, holding: number): number {
    const { weights } = this;
    const band = bandIn(outlook);
    const moment = momentIn(outlook);
    const level = offer.level < 0 ? LEVELS - 1 : Math.min(offer.level, LEVELS - 2);
    this.byBand = (level * BANDS + band) * QUESTIONS;
    this.byMoment = BY_MOMENT + (level * MOMENTS + moment) * QUESTIONS;
    this.byBoth = BY_BOTH + ((level * MOMENTS + moment) * BANDS + band) * QUESTIONS;
    const { places, sizes, blind } = this.traits[offer.held.index] ?? this.noteTraits(offer);
    this.bySeat =
      BY_SEAT + ((((blind * LEVELS + level) * PHASES + (moment >> 3)) * 4 + seat) * BANDS + band) * QUESTIONS;
    const kind = (offer.level > 0 ? 2 : 0) + holding;
    const row = (this.row = BY_TRAIT + ((kind * PHASES + (moment >> 3)) * BANDS + band) * ROW);
    this.byFallen = row + TRAITS + fallenIn(outlook);
    this.byOutdone = row + TRAITS + FALLEN_COUNTS + outdoneIn(outlook);
    let sum = weights[this.byFallen] + weights[this.byOutdone];
    for (let index = 0; index < places.length; index++) sum += weights[row + places[index]] * sizes[index];
    return sum;
  }

  private noteTraits(offer: Offer): LearntBidder['traits'][number] {
    const { rules } = offer.held.stake;
    const all = traitsOf(offer, rules);
    const places = Uint8Array.from(all.keys()).filter((place) => all[place] !== 0);
    const sizes = Float64Array.from(places, (place) => all[place]);
    return (this.traits[offer.held.index] = { places, sizes, blind: Number(isBlind(rules)) });
  }
}
