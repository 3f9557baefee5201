import type { Odds } from '../types';

export const Z_95 = 1.96;

/** Counts, by weight, in how many deals each of several events happened. A deal's events are the bits of one number. */
export class Tally {
  deals = 0;
  /** True once every possible deal is counted, which leaves no noise. */
  complete = false;
  private total = 0;
  private totalOfSquares = 0;
  private readonly seen: number[] = [];
  private readonly weights: Float64Array;
  private readonly squares: Float64Array;

  constructor(events: number) {
    this.weights = new Float64Array(1 << events);
    this.squares = new Float64Array(1 << events);
  }

  add(outcome: number, weight: number): void {
    if (this.weights[outcome] === 0) this.seen.push(outcome);
    this.weights[outcome] += weight;
    this.squares[outcome] += weight * weight;
    this.total += weight;
    this.totalOfSquares += weight * weight;
    this.deals++;
  }

  mean(valueOf: (outcome: number) => number): number {
    let [sum, total] = [0, 0];
    for (const outcome of this.seen) {
      sum += this.weights[outcome] * valueOf(outcome);
      total += this.weights[outcome];
    }
    return sum / total;
  }

  standardError(valueOf: (outcome: number) => number): number {
    if (this.complete) return 0;
    const mean = this.mean(valueOf);
    const spread = this.seen.reduce((sum, outcome) => sum + this.squares[outcome] * (valueOf(outcome) - mean) ** 2, 0);
    return Math.sqrt(spread) / this.total;
  }

  oddsOf(event: number): Odds {
    const happened = (outcome: number): number => (outcome >> event) & 1;
    // Worth one deal more, so that a sample in which every deal ended alike still admits doubt.
    const doubt = this.complete ? 0 : this.totalOfSquares / this.total ** 2;
    return { win: this.mean(happened), margin: Math.min(1, Z_95 * Math.hypot(this.standardError(happened), doubt)) };
  }
}
