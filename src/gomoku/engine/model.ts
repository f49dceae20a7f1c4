/**
 * Turns the fitted weights into tables. bench/gomoku/tune.ts fits them to the engine's own games.
 *
 * Every empty point adds to eight sums for each colour, by its pairs of shapes and its threat. Both
 * colours' sums and their counts of threats feed one small hidden layer, which gives the score.
 */
import { Shape } from './shapes';
import {
  byCode,
  CODE_COUNT,
  kinds,
  PAIR_COUNT,
  pairsOf,
  Threat,
  THREAT_COUNT,
  threatOf,
} from './threats';

/** A score of this much multiplies the odds of winning, or of a move being best, by e. */
export const SCORE_UNIT = 256;
/** Pair weights are kept this much finer, since six of them add up to a point's value. */
export const PAIR_SCALE = 4;
/** One, in the hidden layer. */
export const HIDDEN_UNIT = 1 << 16;

export const SUM_COUNT = 8;
export const HIDDEN_COUNT = 16;
export const TRAIT_COUNT = PAIR_COUNT + THREAT_COUNT;

/** The threats that are counted. Counts beyond the most are all alike. */
export const COUNTED = { first: Threat.ThreePlus, last: Threat.OpenFour, most: 3 } as const;
const COUNTS_PER_SIDE = (COUNTED.last - COUNTED.first + 1) * COUNTED.most;
export const COUNT_INPUTS = 2 * COUNTS_PER_SIDE;

/** Distances from a recent move beyond this are all alike. */
const FURTHEST = 6;
export const NEARNESS_COUNT = (FURTHEST + 1) ** 2;

export interface Weights {
  /** By trait, what it adds to each sum. */
  readonly traits: readonly number[];
  /** What each hidden unit gets: from the mover's sums and then the waiter's, by `countInput`, and anyway. */
  readonly fromSums: readonly number[];
  readonly fromCounts: readonly number[];
  readonly bias: readonly number[];
  readonly output: readonly number[];
  /** For move order: the traits that a move makes, and those that it denies. */
  readonly attack: readonly number[];
  readonly defence: readonly number[];
  /** For move order: by `nearness` to the last move, and then to the one before. */
  readonly near: readonly number[];
}

export interface Model {
  /** By kind: the sums in pairs, one in each half of a word, so that one addition serves two. */
  readonly sums: Int32Array;
  readonly fromSums: Int32Array;
  readonly fromCounts: Int32Array;
  readonly bias: Int32Array;
  readonly output: Int32Array;
  /** By code. */
  readonly attack: Int16Array;
  readonly defence: Int16Array;
  /** By `offsetIndex`. */
  readonly nearLast: Int16Array;
  readonly nearOwn: Int16Array;
}

export function traitsOf(shapes: readonly Shape[]): number[] {
  return [...pairsOf(shapes), PAIR_COUNT + threatOf(shapes, false)];
}

/** Points with less than a two add nothing, so that a larger empty board is worth no more. */
export function isWorthless(shapes: readonly Shape[]): boolean {
  return shapes[3] < Shape.Two;
}

/** `side` is 0 for the mover, and `count` is at least 1. */
export function countInput(side: number, threat: number, count: number): number {
  return (
    side * COUNTS_PER_SIDE +
    (threat - COUNTED.first) * COUNTED.most +
    Math.min(COUNTED.most, count) -
    1
  );
}

export function nearness(dx: number, dy: number): number {
  const [a, b] = [Math.min(FURTHEST, Math.abs(dx)), Math.min(FURTHEST, Math.abs(dy))];
  return Math.max(a, b) * (FURTHEST + 1) + Math.min(a, b);
}

/** Points are `32y + x`, and widening the rows keeps offsets apart. */
export function offsetIndex(point: number, from: number): number {
  return point + (point & ~31) - from - (from & ~31) + 32 * 64 + 32;
}

export function modelOf(weights: Weights): Model {
  const allShapes = kinds().shapes;
  const sums = new Int32Array((allShapes.length * SUM_COUNT) / 2);
  const [attack, defence] = [new Int16Array(allShapes.length), new Int16Array(allShapes.length)];
  allShapes.forEach((shapes, kind) => {
    const traits = traitsOf(shapes);
    attack[kind] = total(weights.attack, traits, 1, 0);
    defence[kind] = total(weights.defence, traits, 1, 0);
    for (let sum = 0; sum < SUM_COUNT && !isWorthless(shapes); sum++) {
      sums[(kind * SUM_COUNT + sum) >> 1] +=
        total(weights.traits, traits, SUM_COUNT, sum) << (16 * (sum & 1));
    }
  });
  const near = (start: number): Int16Array =>
    new Int16Array(64 * 64).map(
      (_, index) => weights.near[start + nearness((index & 63) - 32, (index >> 6) - 32)],
    );
  return {
    sums,
    fromSums: Int32Array.from(weights.fromSums),
    fromCounts: Int32Array.from(weights.fromCounts),
    bias: Int32Array.from(weights.bias),
    output: Int32Array.from(weights.output),
    attack: byCode(new Int16Array(CODE_COUNT), attack),
    defence: byCode(new Int16Array(CODE_COUNT), defence),
    nearLast: near(0),
    nearOwn: near(NEARNESS_COUNT),
  };
}

function total(
  table: readonly number[],
  rows: readonly number[],
  width: number,
  column: number,
): number {
  let sum = 0;
  for (const row of rows) sum += table[row * width + column];
  return Math.round(sum / PAIR_SCALE);
}
