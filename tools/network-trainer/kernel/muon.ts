/**
 * Muon's step for a layer's weights: their momentum, with every direction in it made about equally strong.
 *
 * A layer's inputs rise and fall together, so its gradient points mostly one way, and Adam learns the others slowly.
 */
import { HIDDEN } from '../../../src/gomoku/engine/kernel/codes';
import { addScaled, clear, dot, scale } from './vectors';

/** Every layer has `HIDDEN` inputs and as many outputs. */
export const MATRIX = HIDDEN * HIDDEN;

const KEPT_MOMENTUM: f32 = 0.95;
const WEIGHT_DECAY: f32 = 0.03;
/** The root mean square of a step, which is about Adam's, so that one rate serves both. */
const STEP_SIZE: f32 = 0.2;
// Keller Jordan's Newton-Schulz iteration: five rounds of this odd polynomial take each singular value near to 1.
const ROUNDS = 5;
const LINEAR: f32 = 3.4445;
const CUBIC: f32 = -4.775;
const QUINTIC: f32 = 2.0315;

const DIRECTION = memory.data(4 * MATRIX, 64);
const GRAM = memory.data(4 * MATRIX, 64);
const POLYNOMIAL = memory.data(4 * MATRIX, 64);
const PRODUCT = memory.data(4 * MATRIX, 64);

export function muonStep(weights: usize, gradient: usize, momentum: usize, rate: f32): void {
  scale(momentum, KEPT_MOMENTUM, MATRIX);
  addScaled(momentum, gradient, 1, MATRIX);
  memory.copy(DIRECTION, gradient, 4 * MATRIX);
  addScaled(DIRECTION, momentum, KEPT_MOMENTUM, MATRIX);
  orthogonalize();
  scale(weights, 1 - rate * WEIGHT_DECAY, MATRIX);
  addScaled(weights, DIRECTION, -rate * STEP_SIZE * Mathf.sqrt(f32(HIDDEN)), MATRIX);
}

function orthogonalize(): void {
  scale(DIRECTION, 1 / Mathf.sqrt(dot(DIRECTION, DIRECTION, MATRIX) + 1e-20), MATRIX);
  for (let round = 0; round < ROUNDS; round++) {
    for (let at = 0; at < MATRIX; at++) {
      const product = dot(row(DIRECTION, at / HIDDEN), row(DIRECTION, at % HIDDEN), HIDDEN);
      store<f32>(GRAM + 4 * at, product);
    }
    multiply(POLYNOMIAL, GRAM, GRAM);
    scale(POLYNOMIAL, QUINTIC, MATRIX);
    addScaled(POLYNOMIAL, GRAM, CUBIC, MATRIX);
    multiply(PRODUCT, POLYNOMIAL, DIRECTION);
    scale(DIRECTION, LINEAR, MATRIX);
    addScaled(DIRECTION, PRODUCT, 1, MATRIX);
  }
}

function multiply(product: usize, left: usize, right: usize): void {
  clear(product, MATRIX);
  for (let at = 0; at < MATRIX; at++)
    addScaled(row(product, at / HIDDEN), row(right, at % HIDDEN), load<f32>(left + 4 * at), HIDDEN);
}

function row(matrix: usize, index: i32): usize {
  return matrix + 4 * HIDDEN * index;
}
