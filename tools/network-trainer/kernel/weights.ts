// The weights, and a step of learning: Muon's for the layers' matrices, and Adam's for the rest.
import { CHANNELS, HIDDEN, ROLE_COUNT } from '../../../src/gomoku/engine/kernel/codes';
import { FACTORS_EACH, FIRST_LAYER, OUTPUT, ROW_COUNT, WEIGHT_COUNT } from './layout';
import { MATRIX, muonStep } from './muon';
import { addScaled, clear } from './vectors';

export const WEIGHTS = memory.data(4 * WEIGHT_COUNT, 64);
export const GRADIENT = memory.data(4 * WEIGHT_COUNT, 64);
/** By weight: how hard it is pulled towards zero. */
export const DECAY = memory.data(4 * WEIGHT_COUNT, 64);
const MOMENTUM = memory.data(4 * WEIGHT_COUNT, 64);
const VARIANCE = memory.data(4 * WEIGHT_COUNT, 64);

/** By row: its factors, or -1. */
export const FACTORS = changetype<StaticArray<i32>>(memory.data(4 * FACTORS_EACH * ROW_COUNT));
/** What the factors are added to: an earlier network's rows, or zeros. */
export const BASE_ROWS = memory.data(4 * CHANNELS * ROW_COUNT, 64);
export const ROWS = memory.data(4 * CHANNELS * ROW_COUNT, 64);
export const ROWS_GRADIENT = memory.data(4 * CHANNELS * ROW_COUNT, 64);

export function sumFactors(): void {
  memory.copy(ROWS, BASE_ROWS, 4 * CHANNELS * ROW_COUNT);
  for (let index = 0; index < FACTORS_EACH * ROW_COUNT; index++) {
    if (FACTORS[index] >= 0)
      addScaled(
        ROWS + 4 * CHANNELS * (index / FACTORS_EACH),
        WEIGHTS + 4 * CHANNELS * FACTORS[index],
        1,
        CHANNELS,
      );
  }
}

export function step(rate: f32, examples: f32): void {
  for (let index = 0; index < FACTORS_EACH * ROW_COUNT; index++) {
    if (FACTORS[index] >= 0)
      addScaled(
        GRADIENT + 4 * CHANNELS * FACTORS[index],
        ROWS_GRADIENT + 4 * CHANNELS * (index / FACTORS_EACH),
        1,
        CHANNELS,
      );
  }
  clear(ROWS_GRADIENT, CHANNELS * ROW_COUNT);
  adamStep(0, FIRST_LAYER, rate, examples);
  for (let layer = FIRST_LAYER; layer < OUTPUT; layer += ROLE_COUNT * HIDDEN + MATRIX) {
    const matrix = layer + ROLE_COUNT * HIDDEN;
    adamStep(layer, matrix, rate, examples);
    muonStep(WEIGHTS + 4 * matrix, GRADIENT + 4 * matrix, MOMENTUM + 4 * matrix, rate);
  }
  adamStep(OUTPUT, WEIGHT_COUNT, rate, examples);
  clear(GRADIENT, WEIGHT_COUNT);
  sumFactors();
}

function adamStep(start: i32, end: i32, rate: f32, examples: f32): void {
  for (let at = 4 * start; at < 4 * end; at += 16) {
    const weights = v128.load(WEIGHTS + at);
    const mean = f32x4.mul(v128.load(GRADIENT + at), f32x4.splat(1 / examples));
    // The tiny term keeps unused weights clear of denormal numbers, which are slow.
    const gradient = f32x4.add(
      f32x4.add(mean, f32x4.splat(1e-15)),
      f32x4.mul(weights, v128.load(DECAY + at)),
    );
    const momentum = blend(MOMENTUM + at, gradient, 0.1);
    const variance = blend(
      VARIANCE + at,
      f32x4.add(f32x4.mul(gradient, gradient), f32x4.splat(1e-14)),
      0.01,
    );
    v128.store(
      WEIGHTS + at,
      f32x4.sub(weights, f32x4.div(f32x4.mul(momentum, f32x4.splat(rate)), f32x4.sqrt(variance))),
    );
  }
}

/** A running average. */
function blend(average: usize, latest: v128, share: f32): v128 {
  const before = v128.load(average);
  const after = f32x4.add(before, f32x4.mul(f32x4.sub(latest, before), f32x4.splat(share)));
  v128.store(average, after);
  return after;
}
