import type { Odds } from '../types';

export const Z_95 = 1.96;

/** Weighted means of several figures of each deal, and the noise of one figure or of the difference of two. */
export class Tally {
  deals = 0;
  /** True once every possible deal is counted, which leaves no noise. */
  complete = false;
  /** The present deal's figures: fill them, then call `add`. */
  readonly figures: Float64Array;
  private total = 0;
  private totalOfSquares = 0;
  private readonly sums: Float64Array;
  /** By the squared weight: each figure, and the product of each pair. */
  private readonly squaredSums: Float64Array;
  private readonly products: Float64Array;

  constructor(private readonly columns: number) {
    this.figures = new Float64Array(columns);
    this.sums = new Float64Array(columns);
    this.squaredSums = new Float64Array(columns);
    this.products = new Float64Array(columns * columns);
  }

  add(weight: number): void {
    const { figures, columns } = this;
    for (let column = 0; column < columns; column++) {
      const squared = weight * weight * figures[column];
      this.sums[column] += weight * figures[column];
      this.squaredSums[column] += squared;
      for (let other = 0; other <= column; other++) this.products[column * columns + other] += squared * figures[other];
    }
    this.total += weight;
    this.totalOfSquares += weight * weight;
    this.deals++;
  }

  mean(column: number): number {
    return this.sums[column] / this.total;
  }

  /** Of a column's mean, or of its difference from another's. */
  standardError(column: number, minus?: number): number {
    if (this.complete || column === minus) return 0;
    const other = minus === undefined ? 0 : this.covariance(minus, minus) - 2 * this.covariance(column, minus);
    return Math.sqrt(Math.max(0, this.covariance(column, column) + other)) / this.total;
  }

  /** For a column that is 1 where the team wins. */
  oddsOf(column: number): Odds {
    // Worth one deal more, so that a sample in which every deal ended alike still admits doubt.
    const doubt = this.complete ? 0 : this.totalOfSquares / this.total ** 2;
    return { win: this.mean(column), margin: Math.min(1, Z_95 * Math.hypot(this.standardError(column), doubt)) };
  }

  private covariance(a: number, b: number): number {
    const [meanA, meanB] = [this.mean(a), this.mean(b)];
    const product = this.products[Math.max(a, b) * this.columns + Math.min(a, b)];
    return product - meanA * this.squaredSums[b] - meanB * this.squaredSums[a] + meanA * meanB * this.totalOfSquares;
  }
}
