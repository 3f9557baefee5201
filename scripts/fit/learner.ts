/** AdaGrad: rare features keep large steps while frequent ones settle. */
export class Learner {
  /** Follows the weights slowly, and is less noisy than they are. */
  readonly average: Float32Array;
  private readonly squares: Float64Array;

  constructor(
    readonly weights: Float32Array,
    private readonly rate: number,
    damping: number,
  ) {
    this.squares = new Float64Array(weights.length).fill(damping);
    this.average = weights.slice();
  }

  nudge(feature: number, gradient: number): void {
    this.squares[feature] += gradient * gradient;
    this.weights[feature] += (this.rate * gradient) / Math.sqrt(this.squares[feature]);
  }

  /** Moves the average this share of the way to the weights. */
  remember(share: number): void {
    const { average, weights } = this;
    for (let at = 0; at < average.length; at++) average[at] += share * (weights[at] - average[at]);
  }
}
