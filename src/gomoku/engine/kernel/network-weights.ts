// Where each part of network.bin lies. The 1 of a vector and of a layer's weight is 1024, and of a layer's input 256.
import {
  BLACK,
  CHANNELS,
  HIDDEN,
  LINK_KIND_COUNT,
  NEARNESS_COUNT,
  Output,
  PATTERN_COUNT,
  ROLE_COUNT,
  RuleCode,
  THREAT_COUNT,
} from './codes';
import { rule } from './grid';
import { inOtherColours, PATTERN_ROW_COUNT, patternRow } from './patterns';

/** The bytes of one colour's vector, and of black's with white's after it. */
export const ROW = 2 * CHANNELS;
export const PAIR = 2 * ROW;

const PATTERN_ROWS = 0;
/** By role, own threat and the other's. */
const THREAT_ROWS = PATTERN_ROWS + PATTERN_COUNT * ROW;
/** By kind, as black sees them. White sees the kind with the other colour. */
const LINK_ROWS = THREAT_ROWS + ROLE_COUNT * THREAT_COUNT * THREAT_COUNT * ROW;
/** A layer is a bias of 32 bits for each role and output, and then its weights by pair of inputs and output. */
export const FIRST_LAYER = LINK_ROWS + LINK_KIND_COUNT * ROW;
export const SECOND_LAYER = FIRST_LAYER + (4 * ROLE_COUNT + 4 * CHANNELS) * HIDDEN;
export const POLICY_LAYER = SECOND_LAYER + (4 * ROLE_COUNT + 2 * HIDDEN) * HIDDEN;
export const OUTPUT = POLICY_LAYER + (4 * ROLE_COUNT + 2 * HIDDEN) * 2 * CHANNELS;
/** By nearness to the last move, and then to the one before. */
export const NEAR = OUTPUT + 2 * HIDDEN * Output.Count;
export const NETWORK_BYTES = NEAR + 2 * 2 * NEARNESS_COUNT;
/** The host fills it. */
export const NETWORK = memory.data(NETWORK_BYTES, 64);

/** The row of a pattern without stones, which is all zeros. */
export const EMPTY_ROW = 0;
export const FIRST_LINK_ROW = PATTERN_ROW_COUNT + 2 * THREAT_COUNT * THREAT_COUNT;
/** The rows of patterns, threats and links as the search wants them: each beside the other colour's. */
const PAIRED_ROWS = memory.data(ROW * (FIRST_LINK_ROW + LINK_KIND_COUNT), 128);

export function pairRows(): void {
  memory.copy(rowAt(FIRST_LINK_ROW), NETWORK + LINK_ROWS, ROW * LINK_KIND_COUNT);
  for (let pattern = 0; pattern < PATTERN_COUNT; pattern++) {
    const row = patternRow(pattern);
    memory.copy(rowAt(row), NETWORK + PATTERN_ROWS + ROW * pattern, ROW);
    memory.copy(rowAt(row ^ 1), NETWORK + PATTERN_ROWS + ROW * inOtherColours(pattern), ROW);
  }
  for (let black = 0; black < THREAT_COUNT; black++) {
    for (let white = 0; white < THREAT_COUNT; white++) {
      const row = threatsRow(black | (white << 8));
      memory.copy(rowAt(row), storedThreatRow(BLACK, black, white), ROW);
      memory.copy(rowAt(row ^ 1), storedThreatRow(1 - BLACK, white, black), ROW);
    }
  }
}

export function roleOf(colour: i32): i32 {
  return rule === RuleCode.Renju ? rule + colour : rule;
}

function storedThreatRow(colour: i32, own: i32, other: i32): usize {
  return (
    NETWORK + THREAT_ROWS + ROW * ((roleOf(colour) * THREAT_COUNT + own) * THREAT_COUNT + other)
  );
}

export function rowAt(row: i32): usize {
  return PAIRED_ROWS + ROW * row;
}

/** Black's row for both colours' threats on a point. */
export function threatsRow(threats: i32): i32 {
  return PATTERN_ROW_COUNT + 2 * ((threats | (threats >> 4)) & 255);
}
