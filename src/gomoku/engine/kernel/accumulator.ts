/**
 * Each empty point's vectors, and their sums over the board.
 *
 * A stone changes a few dozen points. Each gets a new slot on a stack, so taking the stone back copies nothing, and
 * none of it is done until a score is asked for, which for most fours is never. Links change too widely to be kept up,
 * so they are listed afresh, and go on top of the stack like one more stone.
 *
 * The steps along a pair of vectors are written out, since V8 makes a loop over them five times as long.
 */
import { POINT_COUNT } from './codes';
import {
  along,
  bitOf,
  changeAt,
  CHANGES_BEFORE,
  COLOURS,
  LINES_BEFORE,
  markCaughtUp,
  MOST_STONES,
  stoneCount,
  STONES,
  untouched,
} from './grid';
import { LINK_KINDS, LINKED, listLinks, MOST_LINKS } from './links';
import { EMPTY_ROW, FIRST_LINK_ROW, PAIR, ROW, rowAt, threatsRow } from './network-weights';
import { patternAt, patternRow, stoneAt } from './patterns';
import { positive } from './vectors';

/** A stone changes at most 32 patterns and 40 threats. An empty point has fewer links than that. */
const SLOTS_EACH = 73;

/** Pairs of vectors, before they are cut off at zero. The first is all zeros, as far from any stone. */
const SLOTS = memory.data(PAIR * SLOTS_EACH * MOST_STONES, 128);
const SLOT_OF = changetype<StaticArray<i32>>(memory.data(4 * POINT_COUNT));
/** By slot: its point, and the slot that the point had before. */
const POINT_OF = changetype<StaticArray<i32>>(memory.data(4 * SLOTS_EACH * MOST_STONES));
const REPLACED = changetype<StaticArray<i32>>(memory.data(4 * SLOTS_EACH * MOST_STONES));
/** By number of stones: the last slot in use, and the sums in 32 bits. */
const LAST_SLOT = changetype<StaticArray<i32>>(memory.data(4 * (MOST_STONES + 1)));
const SUMS = memory.data(2 * PAIR * (MOST_STONES + 1), 128);
/** For each new slot: its point, and the rows that it gains and loses. */
const CHANGED = changetype<StaticArray<i32>>(memory.data(4 * MOST_LINKS));
const GAINED = changetype<StaticArray<i32>>(memory.data(4 * MOST_LINKS));
const LOST = changetype<StaticArray<i32>>(memory.data(4 * MOST_LINKS));

let lastSlot = 0;
/** How many stones there were when the sums were last brought up to date. */
let summedStones = -1;

export function vectorsAt(point: i32): usize {
  return SLOTS + PAIR * SLOT_OF[point];
}

/** Brings everything up to date, and gives black's sums with white's after them. */
export function currentSums(): usize {
  if (summedStones !== stoneCount || untouched !== stoneCount) catchUp();
  return SUMS + 2 * PAIR * (stoneCount + 1);
}

function catchUp(): void {
  const kept = LAST_SLOT[untouched];
  for (let slot = lastSlot; slot > kept; slot--) SLOT_OF[POINT_OF[slot]] = REPLACED[slot];
  for (let stone = untouched; stone < stoneCount; stone++) {
    LAST_SLOT[stone + 1] = listSlots(stone);
    fillSlots(stone, vectorsAt(STONES[stone]));
  }
  lastSlot = LAST_SLOT[stoneCount + 1] = listLinkSlots();
  fillSlots(stoneCount, SLOTS);
  summedStones = stoneCount;
  markCaughtUp();
}

function listLinkSlots(): i32 {
  const count = listLinks();
  for (let index = 0; index < count; index++) {
    CHANGED[index] = LINKED[index];
    GAINED[index] = FIRST_LINK_ROW + LINK_KINDS[index];
    LOST[index] = EMPTY_ROW;
  }
  return LAST_SLOT[stoneCount] + count;
}

/** Gives a slot to each pattern and each threat that a stone changes, and returns the last. */
function listSlots(stone: i32): i32 {
  const point = STONES[stone];
  const colour = i32(COLOURS[stone]);
  let count = 0;
  for (let axis = 0; axis < 4; axis++) {
    const bit = bitOf(point, axis);
    const black = LINES_BEFORE[8 * stone + 2 * axis];
    const white = LINES_BEFORE[8 * stone + 2 * axis + 1];
    for (let near = ((black & white) >> (bit - 4)) & 0x1ef; near !== 0; near &= near - 1) {
      const steps = ctz(near) - 4;
      const pattern = inline.always(patternAt(black, white, bit + steps));
      CHANGED[count] = along(point, axis, steps);
      LOST[count] = patternRow(pattern);
      GAINED[count++] = patternRow(pattern + stoneAt(-steps, colour));
    }
  }
  for (
    let index = CHANGES_BEFORE[stone] + 1, end = CHANGES_BEFORE[stone + 1];
    index < end;
    index++
  ) {
    const change = changeAt(index);
    CHANGED[count] = change.point;
    LOST[count] = threatsRow(change.oldThreats);
    GAINED[count] = threatsRow(change.newThreats);
    // This avoids a branch, which the processor would often mispredict.
    count += i32(change.oldThreats !== change.newThreats);
  }
  return LAST_SLOT[stone] + count;
}

/** Stores a vector with one row in place of another, and gives what that adds to the sums. */
function exchange(to: usize, from: usize, gained: usize, lost: usize, at: usize): v128 {
  const before = v128.load(from + at);
  const after = i16x8.add(before, i16x8.sub(v128.load(gained + at), v128.load(lost + at)));
  v128.store(to + at, after);
  return i16x8.sub(positive(after), positive(before));
}

/** `taken` are the vectors of the stone's own point, which leave the sums. */
function fillSlots(stone: i32, taken: usize): void {
  const first = LAST_SLOT[stone] + 1;
  let a = i16x8.neg(positive(v128.load(taken, 0)));
  let b = i16x8.neg(positive(v128.load(taken, 16)));
  let c = i16x8.neg(positive(v128.load(taken, 32)));
  let d = i16x8.neg(positive(v128.load(taken, 48)));
  let e = i16x8.neg(positive(v128.load(taken, 64)));
  let f = i16x8.neg(positive(v128.load(taken, 80)));
  let g = i16x8.neg(positive(v128.load(taken, 96)));
  let h = i16x8.neg(positive(v128.load(taken, 112)));
  for (let slot = first, last = LAST_SLOT[stone + 1]; slot <= last; slot++) {
    const to = SLOTS + PAIR * slot;
    const point = (POINT_OF[slot] = CHANGED[slot - first]);
    const from = SLOTS + PAIR * (REPLACED[slot] = SLOT_OF[point]);
    SLOT_OF[point] = slot;
    const gained = rowAt(GAINED[slot - first]);
    const lost = rowAt(LOST[slot - first]);
    a = i16x8.add(a, inline.always(exchange(to, from, gained, lost, 0)));
    b = i16x8.add(b, inline.always(exchange(to, from, gained, lost, 16)));
    c = i16x8.add(c, inline.always(exchange(to, from, gained, lost, 32)));
    d = i16x8.add(d, inline.always(exchange(to, from, gained, lost, 48)));
    e = i16x8.add(e, inline.always(exchange(to + ROW, from + ROW, gained ^ ROW, lost ^ ROW, 0)));
    f = i16x8.add(f, inline.always(exchange(to + ROW, from + ROW, gained ^ ROW, lost ^ ROW, 16)));
    g = i16x8.add(g, inline.always(exchange(to + ROW, from + ROW, gained ^ ROW, lost ^ ROW, 32)));
    h = i16x8.add(h, inline.always(exchange(to + ROW, from + ROW, gained ^ ROW, lost ^ ROW, 48)));
  }
  const sums = SUMS + 2 * PAIR * stone;
  inline.always(carry(sums + 0, a, b));
  inline.always(carry(sums + 64, c, d));
  inline.always(carry(sums + 128, e, f));
  inline.always(carry(sums + 192, g, h));
}

/** Adds sixteen changes to the previous stone's sums, and stores them as the next stone's. */
function carry(sums: usize, low: v128, high: v128): void {
  const next = sums + 2 * PAIR;
  v128.store(next, i32x4.add(v128.load(sums), i32x4.extend_low_i16x8_s(low)));
  v128.store(next, i32x4.add(v128.load(sums, 16), i32x4.extend_high_i16x8_s(low)), 16);
  v128.store(next, i32x4.add(v128.load(sums, 32), i32x4.extend_low_i16x8_s(high)), 32);
  v128.store(next, i32x4.add(v128.load(sums, 48), i32x4.extend_high_i16x8_s(high)), 48);
}
