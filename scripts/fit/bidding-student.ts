import type { Trace } from '@/lib/coach/bidding/game-trace';
import { EARLIER } from '@/lib/coach/bidding/outlook';
import type { Offer } from '@/lib/coach/bidding/stake-tree';
import { HOLDING, LearntBidder } from '@/lib/coach/bidding/strategy';
import type { Observer } from './call-flow';
import type { Learner } from './learner';

/** A decision that counts less than this is learnt from only now and then, with more weight. */
const LEAST_WEIGHT = 0.01;

const MOST_DISCOUNT = 12;
/** Log odds beyond this are pulled back, since they would take too long to turn when the other side changes. */
const SETTLED = 6;
const BARRIER = 0.03;

/** A raise has a recency, and an answer has none. */
const questionFor = (recency: number | null): number => (recency === null ? HOLDING : Math.min(recency, EARLIER));

export interface Lesson {
  learner: Learner;
  trace: Trace;
  /** Two pulls on the log odds, as shares of the swing: towards mixing, and towards the learner's average. */
  temperature: number;
  inertia: number;
  team: number;
}

/** Bids by weights that it improves as it goes: each call's log odds move towards what calling gains. */
export class BiddingStudent extends LearntBidder implements Observer {
  private passedOver = 0;
  private readonly average: LearntBidder;

  constructor(
    readonly lesson: Lesson,
    weights = lesson.learner.weights,
  ) {
    super(weights);
    this.average = new LearntBidder(lesson.learner.average);
  }

  /** Before each game, with a number between 0 and 1 that decides which rare decisions count in it. */
  begin(luck: number): void {
    this.passedOver = luck * LEAST_WEIGHT;
  }

  raising(offer: Offer, recency: number, at: number, reach: number, gain: number): void {
    if (reach > this.passedOver && offer.raiser === this.lesson.team) this.learn(offer, recency, at, reach, gain);
  }

  holding(offer: Offer, at: number, reach: number, gain: number): void {
    const { trace, team } = this.lesson;
    if (reach <= this.passedOver || offer.raiser === team) return;
    if (trace.players === 2) return this.learn(offer, null, at, reach, gain);
    // A seat's answer counts only where its partner would give up.
    const firstGoes = 1 - this.holds(offer, trace, at);
    const secondGoes = 1 - this.holds(offer, trace, at + 2);
    this.learn(offer, null, at, reach * secondGoes, gain);
    this.learn(offer, null, at + 2, reach * firstGoes, gain);
  }

  ending(): void {}

  protected logOddsAt(offer: Offer, recency: number | null, at: number): number {
    return this.logOdds(offer, questionFor(recency), this.lesson.trace, at);
  }

  /** Moves the weights that `logOddsAt` has just summed. */
  protected nudge(offer: Offer, question: number, gradient: number): void {
    const { learner } = this.lesson;
    const { places, sizes } = this.traits[offer.held.index];
    learner.nudge(this.byBand + question, gradient);
    learner.nudge(this.byMoment + question, gradient);
    learner.nudge(this.byBoth + question, gradient);
    learner.nudge(this.bySeat + question, gradient);
    learner.nudge(this.byFallen, gradient);
    learner.nudge(this.byOutdone, gradient);
    for (let index = 0; index < places.length; index++)
      learner.nudge(this.row + places[index], gradient * sizes[index]);
  }

  private learn(offer: Offer, recency: number | null, at: number, reach: number, gain: number): void {
    const question = questionFor(recency);
    const logOdds = this.logOddsAt(offer, recency, at);
    // Settled decisions count less, but never so little that they could not turn again.
    const sureness = 1 + (logOdds * logOdds) / 8;
    const weight = reach / Math.min(sureness * sureness, MOST_DISCOUNT);
    if (weight <= this.passedOver) return;
    const { temperature, inertia, trace } = this.lesson;
    // Without this pull, bluffing and holding chase each other in circles.
    const drift = inertia && inertia * (logOdds - this.average.logOdds(offer, question, trace, at));
    const excess = logOdds - Math.max(-SETTLED, Math.min(SETTLED, logOdds));
    const pull = (at & 1 ? -gain : gain) / offer.swing - temperature * logOdds - drift - BARRIER * excess;
    this.nudge(offer, question, Math.max(weight, LEAST_WEIGHT) * pull);
  }
}
