// The engine's network in floating point, with backpropagation.
import {
  CHANNELS,
  HIDDEN,
  NEARNESS_COUNT,
  Output,
  POINT_COUNT,
  ROLE_COUNT,
} from '../../../src/gomoku/engine/kernel/codes';
import {
  CERTAIN,
  Example,
  FIRST_LAYER,
  LONGEST_EXAMPLE,
  NEAR,
  OUTPUT,
  Point,
  POLICY_LAYER,
  ROW_COUNT,
  SECOND_LAYER,
} from './layout';
import { addScaled, addTo, clear, dot, rectify, scale } from './vectors';
import { GRADIENT, ROWS, ROWS_GRADIENT, WEIGHTS } from './weights';

export { BASE_ROWS, DECAY, FACTORS, ROWS, step, sumFactors, WEIGHTS } from './weights';

const WIDTH = 2 * CHANNELS;
const INPUT_SHARE: f32 = 1.0 / 8;
/** How much the upside and the downside count in the loss, beside the score. */
const ERROR_WEIGHT: f32 = 0.02;
/** A logit beyond this counts as certain, so that a won position has no upside. */
const SUREST_LOGIT: f32 = 5;

export const EXAMPLE = changetype<StaticArray<u16>>(memory.data(2 * LONGEST_EXAMPLE));
/** By point: where it starts in the example. */
const STARTS = changetype<StaticArray<i32>>(memory.data(4 * POINT_COUNT));
/** By row: the one that the other colour has for the same line, threats or link. */
export const OTHER_VIEW = changetype<StaticArray<u16>>(memory.data(2 * ROW_COUNT));

const VECTORS = memory.data(4 * WIDTH * POINT_COUNT, 64);
/** By move: its score, and later the gradient of that. */
const MOVES = changetype<StaticArray<f32>>(memory.data(4 * POINT_COUNT));
// Each is a layer's values, followed by their gradient.
const INPUT = memory.data(8 * WIDTH, 64);
const FIRST = memory.data(8 * HIDDEN, 64);
const SECOND = memory.data(8 * HIDDEN, 64);
const POLICY = memory.data(8 * WIDTH, 64);

/** Of the example last run: the score's logit, the cross-entropies, and whether the best move came top. */
export let logit: f32 = 0;
export let valueLoss: f32 = 0;
export let policyLoss: f32 = 0;
export let guessed = false;

function fieldOf(point: i32, field: i32): i32 {
  return EXAMPLE[STARTS[point] + field];
}

function rowOf(point: i32, index: i32, side: i32): usize {
  const row = fieldOf(point, Point.Rows + index);
  return 4 * CHANNELS * (side === 0 ? row : i32(OTHER_VIEW[row]));
}

function nearWeight(point: i32, ago: i32): usize {
  return 4 * (NEAR + ago * NEARNESS_COUNT + ((fieldOf(point, Point.Nearness) >> (8 * ago)) & 255));
}

export function forward(): void {
  clear(INPUT, 2 * WIDTH);
  for (
    let point = 0, start: i32 = Example.Size;
    point < i32(EXAMPLE[Example.PointCount]);
    point++
  ) {
    STARTS[point] = start;
    start += Point.Rows + fieldOf(point, Point.RowCount);
    for (let side = 0; side < 2; side++) sumRows(point, side);
  }
  scale(INPUT, INPUT_SHARE, WIDTH);
  runLayer(FIRST_LAYER, INPUT, WIDTH, FIRST, HIDDEN);
  rectify(FIRST, HIDDEN);
  runLayer(SECOND_LAYER, FIRST, HIDDEN, SECOND, HIDDEN);
  rectify(SECOND, HIDDEN);
  runLayer(POLICY_LAYER, SECOND, HIDDEN, POLICY, WIDTH);
  logit = outputOf(Output.Score);
  valueLoss = Mathf.log1p(Mathf.exp(-abs(logit))) + max<f32>(logit, 0) - logit * target();
  scoreMoves();
}

export function outputOf(output: Output): f32 {
  return dot(SECOND, WEIGHTS + 4 * (OUTPUT + HIDDEN * output), HIDDEN);
}

function target(): f32 {
  return f32(EXAMPLE[Example.Chance]) / f32(CERTAIN);
}

/** Leaves the gradient of the softmax's cross-entropy in `MOVES`. */
function scoreMoves(): void {
  const count = i32(EXAMPLE[Example.MoveCount]);
  const best = i32(EXAMPLE[Example.BestMove]);
  if (count === 0) return;
  let top = f32.NEGATIVE_INFINITY;
  for (let move = 0; move < count; move++) {
    const near =
      load<f32>(WEIGHTS + nearWeight(move, 0)) + load<f32>(WEIGHTS + nearWeight(move, 1));
    top = max(top, (MOVES[move] = dot(VECTORS + 4 * WIDTH * move, POLICY, WIDTH) + near));
  }
  guessed = MOVES[best] === top;
  let total: f32 = 0;
  for (let move = 0; move < count; move++)
    total += MOVES[move] = Mathf.exp(max<f32>(-30, MOVES[move] - top));
  policyLoss = -Mathf.log(MOVES[best] / total);
  for (let move = 0; move < count; move++) MOVES[move] = MOVES[move] / total - f32(move === best);
}

export function backward(policyWeight: f32): void {
  const moveCount = i32(EXAMPLE[Example.MoveCount]);
  for (let move = 0; move < moveCount; move++) {
    const gradient = (MOVES[move] *= policyWeight);
    addScaled(POLICY + 4 * WIDTH, VECTORS + 4 * WIDTH * move, gradient, WIDTH);
    for (let ago = 0; ago < 2; ago++) increase(GRADIENT + nearWeight(move, ago), gradient);
  }
  learnOutput(Output.Score, f32(1) / (f32(1) + Mathf.exp(-logit)) - target());
  const rise = limited(Mathf.log(target() / (1 - target()))) - limited(logit);
  learnError(Output.Upside, rise);
  learnError(Output.Downside, -rise);
  learnLayer(POLICY_LAYER, SECOND, HIDDEN, POLICY, WIDTH, false);
  learnLayer(SECOND_LAYER, FIRST, HIDDEN, SECOND, HIDDEN, true);
  learnLayer(FIRST_LAYER, INPUT, WIDTH, FIRST, HIDDEN, true);
  // The 2 is from the slope of a square, and `gradientAt` supplies the rest of it.
  scale(INPUT + 4 * WIDTH, 2 * INPUT_SHARE, WIDTH);
  for (let half = 0; half < 2 * i32(EXAMPLE[Example.PointCount]); half++)
    learnRows(half >> 1, half & 1, half >> 1 < moveCount ? MOVES[half >> 1] : 0);
}

function limited(value: f32): f32 {
  return max(-SUREST_LOGIT, min(SUREST_LOGIT, value));
}

/**
 * Teaches an output 1 plus the logarithm of an error's mean, by the likelihood of an exponential distribution. The small
 * addition keeps that logarithm finite, and the gradient is limited so that one surprise does not swamp a batch.
 */
function learnError(output: Output, error: f32): void {
  const ratio = (max<f32>(0, error) + 0.03) * Mathf.exp(1 - outputOf(output));
  learnOutput(output, ERROR_WEIGHT * max<f32>(-8, 1 - ratio));
}

function learnOutput(output: Output, gradient: f32): void {
  const weights = 4 * (OUTPUT + HIDDEN * output);
  addScaled(GRADIENT + weights, SECOND, gradient, HIDDEN);
  addScaled(SECOND + 4 * HIDDEN, WEIGHTS + weights, gradient, HIDDEN);
}

/** Written out, as in the engine. */
function sumRows(point: i32, side: i32): void {
  let a = f32x4.splat(0);
  let b = f32x4.splat(0);
  let c = f32x4.splat(0);
  let d = f32x4.splat(0);
  let e = f32x4.splat(0);
  let f = f32x4.splat(0);
  let g = f32x4.splat(0);
  let h = f32x4.splat(0);
  for (let index = fieldOf(point, Point.RowCount) - 1; index >= 0; index--) {
    const row = ROWS + inline.always(rowOf(point, index, side));
    a = f32x4.add(a, v128.load(row, 0));
    b = f32x4.add(b, v128.load(row, 16));
    c = f32x4.add(c, v128.load(row, 32));
    d = f32x4.add(d, v128.load(row, 48));
    e = f32x4.add(e, v128.load(row, 64));
    f = f32x4.add(f, v128.load(row, 80));
    g = f32x4.add(g, v128.load(row, 96));
    h = f32x4.add(h, v128.load(row, 112));
  }
  const vector = VECTORS + 4 * (WIDTH * point + CHANNELS * side);
  const sums = INPUT + 4 * CHANNELS * side;
  inline.always(keep(vector + 0, sums + 0, a));
  inline.always(keep(vector + 16, sums + 16, b));
  inline.always(keep(vector + 32, sums + 32, c));
  inline.always(keep(vector + 48, sums + 48, d));
  inline.always(keep(vector + 64, sums + 64, e));
  inline.always(keep(vector + 80, sums + 80, f));
  inline.always(keep(vector + 96, sums + 96, g));
  inline.always(keep(vector + 112, sums + 112, h));
}

function keep(vector: usize, sums: usize, lanes: v128): void {
  const rectified = f32x4.pmax(lanes, f32x4.splat(0));
  v128.store(vector, rectified);
  addTo(sums, f32x4.mul(rectified, rectified));
}

function learnRows(point: i32, side: i32, asMove: f32): void {
  const vector = VECTORS + 4 * (WIDTH * point + CHANNELS * side);
  const sums = INPUT + 4 * (WIDTH + CHANNELS * side);
  const policy = POLICY + 4 * CHANNELS * side;
  const lanes = f32x4.splat(asMove);
  const a = inline.always(gradientAt(vector, sums, policy, lanes, 0));
  const b = inline.always(gradientAt(vector, sums, policy, lanes, 16));
  const c = inline.always(gradientAt(vector, sums, policy, lanes, 32));
  const d = inline.always(gradientAt(vector, sums, policy, lanes, 48));
  const e = inline.always(gradientAt(vector, sums, policy, lanes, 64));
  const f = inline.always(gradientAt(vector, sums, policy, lanes, 80));
  const g = inline.always(gradientAt(vector, sums, policy, lanes, 96));
  const h = inline.always(gradientAt(vector, sums, policy, lanes, 112));
  for (let index = fieldOf(point, Point.RowCount) - 1; index >= 0; index--) {
    const row = ROWS_GRADIENT + inline.always(rowOf(point, index, side));
    addTo(row + 0, a);
    addTo(row + 16, b);
    addTo(row + 32, c);
    addTo(row + 48, d);
    addTo(row + 64, e);
    addTo(row + 80, f);
    addTo(row + 96, g);
    addTo(row + 112, h);
  }
}

/** A channel counts through the sums and through the policy, but only where it was active. */
function gradientAt(vector: usize, sums: usize, policy: usize, asMove: v128, at: usize): v128 {
  const values = v128.load(vector + at);
  const bySums = f32x4.mul(values, v128.load(sums + at));
  const byPolicy = f32x4.mul(asMove, v128.load(policy + at));
  return v128.and(f32x4.add(bySums, byPolicy), f32x4.gt(values, f32x4.splat(0)));
}

function increase(address: usize, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}

function runLayer(layer: i32, input: usize, inputs: i32, output: usize, outputs: i32): void {
  const biases = WEIGHTS + 4 * (layer + outputs * EXAMPLE[Example.Role]);
  for (let unit = 0; unit < outputs; unit++) {
    const weights = WEIGHTS + 4 * (layer + ROLE_COUNT * outputs + unit * inputs);
    store<f32>(output + 4 * unit, load<f32>(biases + 4 * unit) + dot(weights, input, inputs));
  }
  clear(output + 4 * outputs, outputs);
}

function learnLayer(
  layer: i32,
  input: usize,
  inputs: i32,
  output: usize,
  outputs: i32,
  rectified: bool,
): void {
  for (let unit = 0; unit < outputs; unit++) {
    if (rectified && load<f32>(output + 4 * unit) <= 0) continue;
    const gradient = load<f32>(output + 4 * (outputs + unit));
    const weights = 4 * (layer + ROLE_COUNT * outputs + unit * inputs);
    increase(GRADIENT + 4 * (layer + outputs * EXAMPLE[Example.Role] + unit), gradient);
    addScaled(GRADIENT + weights, input, gradient, inputs);
    addScaled(input + 4 * inputs, WEIGHTS + weights, gradient, inputs);
  }
}
