import type { Random } from '../../src/core/random';
import { CHANNELS, HIDDEN, type Output, ROLE_COUNT } from '../../src/gomoku/engine/kernel/codes';
import { startTrainerKernel } from './compile';
import { factorsOfRows, OTHER_VIEW } from './factors';
import { FIRST_LAYER, OUTPUT, ROW_COUNT, WEIGHT_COUNT } from './kernel/layout';
import { decodeWeights, encodeWeights, LAYERS } from './weights-file';

type Floats = 'WEIGHTS' | 'DECAY' | 'ROWS' | 'BASE_ROWS';

/** What the trainer's kernel/index.ts exports. */
interface Exports extends Record<
  Floats | 'EXAMPLE' | 'FACTORS' | 'OTHER_VIEW' | 'logit' | 'valueLoss' | 'policyLoss' | 'guessed',
  { readonly value: number }
> {
  readonly memory: { readonly buffer: ArrayBuffer };
  forward(): void;
  outputOf(output: Output): number;
  backward(policyWeight: number): void;
  step(rate: number, examples: number): void;
  sumFactors(): void;
}

/** The network in training. */
export class Learner {
  readonly kernel = startTrainerKernel<Exports>('index');
  private readonly weights = this.floats('WEIGHTS', WEIGHT_COUNT);
  private readonly example = new Uint16Array(this.kernel.memory.buffer, this.kernel.EXAMPLE.value);

  /** Starts from an earlier network's weights, or from random ones. */
  constructor(decay: { rare: number; usual: number }, start: Buffer | Random) {
    const { kernel, weights } = this;
    const { ofRows, isRare } = factorsOfRows();
    new Int32Array(kernel.memory.buffer, kernel.FACTORS.value).set(ofRows);
    new Uint16Array(kernel.memory.buffer, kernel.OTHER_VIEW.value).set(OTHER_VIEW);
    const decays = this.floats('DECAY', WEIGHT_COUNT).fill(decay.usual);
    isRare.forEach(
      (rare, factor) => rare && decays.fill(decay.rare, factor * CHANNELS, (factor + 1) * CHANNELS),
    );

    if (Buffer.isBuffer(start)) {
      decodeWeights(start, this.floats('BASE_ROWS', ROW_COUNT * CHANNELS), weights);
    } else {
      const scatter = (from: number, count: number, most: number): void => {
        for (let index = from; index < from + count; index++)
          weights[index] = (most * start.int(-1000, 1000)) / 1000;
      };
      isRare.forEach((rare, factor) => rare || scatter(factor * CHANNELS, CHANNELS, 0.08));
      for (const { start: layer, inputs, outputs } of LAYERS)
        scatter(
          layer + ROLE_COUNT * outputs,
          inputs * outputs,
          (layer === FIRST_LAYER ? 0.7 : 1.7) / Math.sqrt(inputs),
        );
      scatter(OUTPUT, HIDDEN, 0.2);
    }
    kernel.sumFactors();
  }

  run(example: Uint16Array): void {
    this.example.set(example);
    this.kernel.forward();
  }

  encoded(): Buffer {
    return encodeWeights(this.floats('ROWS', ROW_COUNT * CHANNELS), this.weights);
  }

  private floats(name: Floats, length: number): Float32Array {
    return new Float32Array(this.kernel.memory.buffer, this.kernel[name].value, length);
  }
}
