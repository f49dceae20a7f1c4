// Where things lie in the trainer's arrays. Both its kernel and TypeScript compile this file.
import {
  CHANNELS,
  HIDDEN,
  LINK_KIND_COUNT,
  NEARNESS_COUNT,
  Output,
  PATTERN_COUNT,
  ROLE_COUNT,
  THREAT_COUNT,
} from '../../../src/gomoku/engine/kernel/codes';

/** The engine's rows are the patterns', the threats' and the links'. Each is trained as a sum of factors that rows share. */
export const FIRST_LINK_ROW = PATTERN_COUNT + ROLE_COUNT * THREAT_COUNT * THREAT_COUNT;
export const ROW_COUNT = FIRST_LINK_ROW + LINK_KIND_COUNT;
export const FACTORS_EACH = 6;
export const MOST_FACTORS = 12_000;

// The weights. A layer is its biases by role and output, and then its weights by output and input.
export const FIRST_LAYER = MOST_FACTORS * CHANNELS;
export const SECOND_LAYER = FIRST_LAYER + (ROLE_COUNT + 2 * CHANNELS) * HIDDEN;
export const POLICY_LAYER = SECOND_LAYER + (ROLE_COUNT + HIDDEN) * HIDDEN;
export const OUTPUT = POLICY_LAYER + (ROLE_COUNT + HIDDEN) * 2 * CHANNELS;
export const NEAR = OUTPUT + HIDDEN * Output.Count;
export const WEIGHT_COUNT = (NEAR + 2 * NEARNESS_COUNT + 3) & ~3;

/** An example, in 16-bit words: these, and then `Point`'s for each point that counts. The moves to choose among come first. */
export enum Example {
  PointCount,
  MoveCount,
  BestMove,
  Role,
  Chance,
  Size,
}

/** `Nearness` has a byte for each of the last two moves. The mover's rows that are not zero come last. */
export enum Point {
  Nearness,
  RowCount,
  Rows,
}

/** A point has four patterns and its threats, and 48 links at most. */
export const LONGEST_EXAMPLE = Example.Size + (Point.Rows + 53) * 26 * 26;

/** `Example.Chance` for a certain win. */
export const CERTAIN = 65_535;
