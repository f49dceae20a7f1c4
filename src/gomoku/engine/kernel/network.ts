/**
 * The network, an NNUE over line patterns, on 16-bit whole numbers.
 *
 * For each colour an empty point has a vector: the rows for its four patterns, both threats and any links, added up and
 * cut off at zero. The sums of their squares over the board, the mover's first, go through two layers to the score, to
 * how far it may be wrong, and to the weights by which a point's vectors score it as a move.
 */
import { currentSums, vectorsAt } from './accumulator';
import { CHANNELS, HIDDEN, NEARNESS_COUNT, Output, ROLE_COUNT } from './codes';
import { hashHigh, hashLow, recent, turn } from './grid';
import { nearness } from './nearness';
import {
  FIRST_LAYER,
  NEAR,
  NETWORK,
  OUTPUT,
  PAIR,
  POLICY_LAYER,
  roleOf,
  ROW,
  SECOND_LAYER,
} from './network-weights';
import { positive, sumOfLanes } from './vectors';

const INPUT = memory.data(PAIR, 64);
const FIRST_HIDDEN = memory.data(2 * HIDDEN, 64);
const SECOND_HIDDEN = memory.data(2 * HIDDEN, 64);
/** The mover's weights, the other's, and the mover's again: black's come first from one start or the other. */
const POLICY = memory.data(PAIR + ROW, 64);

/** The hash of the position whose hidden layers were worked out last. Its moves are often asked for right after its score. */
let hiddenLow = 1;
let hiddenHigh = 0;
let lastPoint = 0;
let earlierPoint = 0;

/** Must come before `networkOutput` in a position. */
export function prepareOutputs(): void {
  if (hiddenLow === hashLow && hiddenHigh === hashHigh) return;
  hiddenLow = hashLow;
  hiddenHigh = hashHigh;
  // A square's 1 is 32, so a sum as it stands is an input of an eighth its size.
  const sums = currentSums();
  for (let at = 0; at < PAIR; at += 16)
    v128.store(INPUT + at, v128.load(sums + (at ^ (ROW * turn))));
  runLayer(FIRST_LAYER, INPUT, 2 * CHANNELS, FIRST_HIDDEN, HIDDEN, 0);
  runLayer(SECOND_LAYER, FIRST_HIDDEN, HIDDEN, SECOND_HIDDEN, HIDDEN, 0);
}

/** Its 1 is `SCORE_UNIT`. */
export function networkOutput(output: Output): i32 {
  const weights = NETWORK + OUTPUT + 2 * HIDDEN * output;
  return inline.always(dot(SECOND_HIDDEN, weights)) >> 10;
}

/** Must come before `networkMoveScore` in a position. */
export function preparePolicy(): void {
  currentSums();
  prepareOutputs();
  runLayer(POLICY_LAYER, SECOND_HIDDEN, HIDDEN, POLICY, 2 * CHANNELS, i16.MIN_VALUE);
  for (let at = 0; at < ROW; at += 16) v128.store(POLICY + PAIR + at, v128.load(POLICY + at));
  lastPoint = recent(1);
  earlierPoint = recent(2);
}

export function networkMoveScore(point: i32): i32 {
  const vectors = vectorsAt(point);
  const weights = POLICY + ROW * turn;
  return (
    (inline.always(dot(vectors, weights)) >> 10) +
    load<i16>(NETWORK + NEAR + 2 * inline.always(nearness(point, lastPoint))) +
    load<i16>(NETWORK + NEAR + 2 * (NEARNESS_COUNT + inline.always(nearness(point, earlierPoint))))
  );
}

/** The dot product of 64 values, cut off at zero, with their weights. */
function dot(values: usize, weights: usize): i32 {
  const low = inline.always(halfDot(values, weights));
  const high = inline.always(halfDot(values + 64, weights + 64));
  return inline.always(sumOfLanes(i32x4.add(low, high)));
}

function halfDot(values: usize, weights: usize): v128 {
  const a = i32x4.dot_i16x8_s(positive(v128.load(values, 0)), v128.load(weights, 0));
  const b = i32x4.dot_i16x8_s(positive(v128.load(values, 16)), v128.load(weights, 16));
  const c = i32x4.dot_i16x8_s(positive(v128.load(values, 32)), v128.load(weights, 32));
  const d = i32x4.dot_i16x8_s(positive(v128.load(values, 48)), v128.load(weights, 48));
  return i32x4.add(i32x4.add(a, b), i32x4.add(c, d));
}

/** Computes 32 outputs of a layer at a time, so that they stay in registers. Outputs below `least` are raised to it. */
function runLayer(
  layer: i32,
  input: usize,
  inputs: i32,
  output: usize,
  outputs: i32,
  least: i16,
): void {
  for (let first = 0; first < outputs; first += 32) {
    const bias = NETWORK + layer + 4 * (roleOf(turn) * outputs + first);
    let a = v128.load(bias, 0);
    let b = v128.load(bias, 16);
    let c = v128.load(bias, 32);
    let d = v128.load(bias, 48);
    let e = v128.load(bias, 64);
    let f = v128.load(bias, 80);
    let g = v128.load(bias, 96);
    let h = v128.load(bias, 112);
    let weights = NETWORK + layer + 4 * (ROLE_COUNT * outputs + first);
    for (
      let from = input, end = input + 2 * inputs;
      from < end;
      from += 4, weights += 4 * outputs
    ) {
      const pair = v128.load32_splat(from);
      a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(weights, 0)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(weights, 16)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(weights, 32)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(weights, 48)));
      e = i32x4.add(e, i32x4.dot_i16x8_s(pair, v128.load(weights, 64)));
      f = i32x4.add(f, i32x4.dot_i16x8_s(pair, v128.load(weights, 80)));
      g = i32x4.add(g, i32x4.dot_i16x8_s(pair, v128.load(weights, 96)));
      h = i32x4.add(h, i32x4.dot_i16x8_s(pair, v128.load(weights, 112)));
    }
    v128.store(output + 2 * first, narrowed(a, b, least), 0);
    v128.store(output + 2 * first, narrowed(c, d, least), 16);
    v128.store(output + 2 * first, narrowed(e, f, least), 32);
    v128.store(output + 2 * first, narrowed(g, h, least), 48);
  }
}

function narrowed(low: v128, high: v128, least: i16): v128 {
  return i16x8.max_s(
    i16x8.narrow_i32x4_s(i32x4.shr_s(low, 10), i32x4.shr_s(high, 10)),
    i16x8.splat(least),
  );
}
