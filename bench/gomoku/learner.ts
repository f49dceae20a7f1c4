/** The Adam method of gradient descent, over one array of weights. */
export class Learner {
  readonly weights: Float64Array;
  readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly square: Float64Array;

  constructor(count: number) {
    [this.weights, this.gradient, this.mean, this.square] = [0, 1, 2, 3].map(
      () => new Float64Array(count),
    );
  }

  /** Goes over the examples several times. `learn` adds one's gradient and returns its loss. */
  train<T>(
    examples: readonly T[],
    epochs: number,
    rate: number,
    learn: (example: T) => number,
  ): number {
    const batch = 256;
    let loss = 0;
    for (let epoch = 0; epoch < epochs; epoch++) {
      loss = 0;
      examples.forEach((example, index) => {
        loss += learn(example);
        const progress = (epoch + index / examples.length) / epochs;
        if (index % batch === batch - 1) this.step(rate * Math.min(50 * progress, 1 - progress));
      });
    }
    return loss / examples.length;
  }

  rounded(start: number, end: number, scale: number): number[] {
    return [...this.weights.subarray(start, end)].map((weight) => Math.round(weight * scale));
  }

  private step(rate: number): void {
    const { weights, gradient, mean, square } = this;
    for (let index = 0; index < weights.length; index++) {
      // A slight pull towards zero keeps the weights of rare shapes sane.
      const slope = gradient[index] + 0.01 * weights[index];
      mean[index] += 0.1 * (slope - mean[index]);
      square[index] += 0.005 * (slope * slope - square[index]);
      weights[index] -= (rate * mean[index]) / (Math.sqrt(square[index]) + 1e-2);
    }
    gradient.fill(0);
  }
}
