import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { habitsOf } from '@/lib/coach/models/announcing-habit';
import { Estimate } from '@/lib/coach/models/chance-estimate';
import { fillAtRandom } from '@/lib/coach/sampling/fill-hands';
import { handsAround } from '@/lib/coach/sampling/hidden-hands';
import { Playout } from '@/lib/coach/playout/playout';
import { Policy } from '@/lib/coach/models/card-policy';
import { WEIGHT_UNIT } from '@/lib/coach/models/weights';
import { CARD_IDS, GEBER, HAND_SIZE, deckOf, rankingOf, lookupOf, type Random, type Rules } from '@/lib/engine';

const NOTHING_KNOWN = handsAround([[], [], [], []]);

/** A table of imagined seats, dealt again and again. */
export class SelfPlay {
  readonly playout: Playout;
  readonly policy: Policy;
  readonly estimate: Estimate;
  private readonly pool: Uint8Array;

  constructor(readonly rules: Rules) {
    this.playout = new Playout(rules);
    this.policy = new Policy(this.playout);
    this.estimate = new Estimate(this.playout);
    this.pool = Uint8Array.from(deckOf(rules.deck), (card) => CARD_IDS[card]);
  }

  deal(random: Random): void {
    const { playout, rules } = this;
    const habits = habitsOf(rules);
    fillAtRandom(NOTHING_KNOWN, this.pool, playout.cards, random);
    const schlag = habits.schlag.draw(playout.cards, 0, random());
    const trumpf = habits.trumpf[schlag].draw(playout.cards, GEBER * HAND_SIZE, random());
    playout.start(lookupOf(rankingOf(rules, { schlag, trumpf })), random());
  }

  /** Draws from the chances that `Policy.rateAsChances` left. */
  drawSlot(count: number, random: Random): number {
    let index = 0;
    for (let left = random(); index < count - 1 && (left -= this.policy.scores[index]) > 0;) index++;
    return this.policy.slots[index];
  }
}

/** AdaGrad: rare features keep large steps while frequent ones settle. */
export class Learner {
  private readonly squares: Float64Array;

  constructor(
    private readonly weights: Float32Array,
    private readonly rate: number,
    damping: number,
  ) {
    weights.fill(0);
    this.squares = new Float64Array(weights.length).fill(damping);
  }

  nudge(feature: number, gradient: number): void {
    this.squares[feature] += gradient * gradient;
    this.weights[feature] += (this.rate * gradient) / Math.sqrt(this.squares[feature]);
  }
}

export async function store(name: string, data: unknown): Promise<void> {
  const filepath = `content/coach/${name}.json`;
  writeFileSync(filepath, await format(JSON.stringify(data), { ...(await resolveConfig(filepath)), filepath }));
  console.log(`wrote ${filepath}`);
}

/** Also rounds the weights in memory, so that later fits see what was stored. */
export function storeWeights(name: string, sets: Record<string, Float32Array>): Promise<void> {
  const rounded = Object.entries(sets).map(([key, weights]) => {
    const whole = Array.from(weights, (weight) => Math.round(weight * WEIGHT_UNIT));
    weights.set(whole.map((weight) => weight / WEIGHT_UNIT));
    return [key, whole];
  });
  return store(name, Object.fromEntries(rounded));
}
