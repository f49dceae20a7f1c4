// A pattern is all that lies within four steps of a point along one line, as one colour sees it.
import { HALF_LINES, PATTERN_COUNT } from './codes';

/** By the masks of four points, the colour's own above the other's: for those before a point, and those after. */
const BEFORE = changetype<StaticArray<u16>>(memory.data(2 * 256));
const AFTER = changetype<StaticArray<u16>>(memory.data(2 * 256));
const PLACES = changetype<StaticArray<i32>>(
  memory.data<i32>([27 * HALF_LINES, 9 * HALF_LINES, 3 * HALF_LINES, HALF_LINES, 0, 1, 3, 9, 27]),
);

/**
 * By pattern: black's row in the network's table. White's is the other row of the same pair. A pattern shares its pair
 * with its mirror image and with both in the other colours, so that more of the table fits the processor's cache.
 */
const ROWS = changetype<StaticArray<u16>>(memory.data(2 * PATTERN_COUNT));
export const PATTERN_ROW_COUNT = 2 * (PATTERN_COUNT / 4 + HALF_LINES);

export function preparePatterns(): void {
  for (let masks = 0; masks < 256; masks++) {
    BEFORE[masks] = u16(HALF_LINES * halfLine(masks, 3, -1));
    AFTER[masks] = u16(halfLine(masks, 0, 1));
  }
  for (let pattern = 0, pairs = 0; pattern < PATTERN_COUNT; pattern++) {
    const other = inOtherColours(pattern);
    const earlier = min(other, mirrored(other));
    if (mirrored(pattern) < pattern) ROWS[pattern] = ROWS[mirrored(pattern)];
    else ROWS[pattern] = earlier < pattern ? ROWS[earlier] ^ 1 : u16(2 * pairs++);
  }
}

export function patternRow(pattern: i32): i32 {
  return ROWS[pattern];
}

function mirrored(pattern: i32): i32 {
  return HALF_LINES * (pattern % HALF_LINES) + pattern / HALF_LINES;
}

export function inOtherColours(pattern: i32): i32 {
  return HALF_LINES * otherView(pattern / HALF_LINES) + otherView(pattern % HALF_LINES);
}

/**
 * Numbers a half line in bijective base 3, with the nearest point as the lowest digit: 1 empty, 2 own and 3 the
 * other's. It has as many digits as points before the edge.
 */
function halfLine(masks: i32, nearest: i32, step: i32): i32 {
  let number = 0;
  for (let bit = nearest, place = 1; bit >= 0 && bit < 4; bit += step, place *= 3) {
    const own = (masks >> (4 + bit)) & 1;
    const other = (masks >> bit) & 1;
    if ((own | other) === 0) break;
    number += place * (own === other ? 1 : own === 1 ? 2 : 3);
  }
  return number;
}

/** From the masks of the points that are open to the colour, and to the other. */
export function patternAt(own: i32, other: i32, bit: i32): i32 {
  return (
    i32(BEFORE[(((own >> (bit - 4)) & 15) << 4) | ((other >> (bit - 4)) & 15)]) +
    i32(AFTER[(((own >> (bit + 1)) & 15) << 4) | ((other >> (bit + 1)) & 15)])
  );
}

/** A half line as the other colour sees it. */
function otherView(half: i32): i32 {
  if (half === 0) return 0;
  const digit = 1 + ((half - 1) % 3);
  return (digit === 1 ? 1 : 5 - digit) + 3 * otherView((half - 1) / 3);
}

/** What a stone so many steps away adds to the pattern that black sees. */
export function stoneAt(steps: i32, colour: i32): i32 {
  return PLACES[4 + steps] << colour;
}
