/**
 * Each empty point's vectors, and the sums of their squares over the board.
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
import { LINK_KINDS, LINKED, listLinks } from './links';
import { EMPTY_ROW, FIRST_LINK_ROW, PAIR, ROW, rowAt, threatsRow } from './network-weights';
import { patternAt, patternRow, stoneAt } from './patterns';
import { squared } from './vectors';

/** A stone changes at most 32 patterns and 40 threats. An empty point has fewer links than that. */
const SLOTS_EACH = 73;

/** Pairs of vectors, before they are cut off at zero. The first is all zeros, as far from any stone. */
const SLOTS = memory.data(PAIR * SLOTS_EACH * MOST_STONES, 128);
const SLOT_OF = changetype<StaticArray<i32>>(memory.data(4 * POINT_COUNT));
/** By slot: its point, and the slot that the point had before. */
const POINT_OF = changetype<StaticArray<i32>>(memory.data(4 * SLOTS_EACH * MOST_STONES));
const REPLACED = changetype<StaticArray<i32>>(memory.data(4 * SLOTS_EACH * MOST_STONES));
/** By number of stones: the last slot in use, and the sums. */
const LAST_SLOT = changetype<StaticArray<i32>>(memory.data(4 * (MOST_STONES + 1)));
const SUMS = memory.data(PAIR * (MOST_STONES + 1), 128);
/** By slot: the rows that it gains and loses. */
const GAINED = changetype<StaticArray<i32>>(memory.data(4 * SLOTS_EACH * MOST_STONES));
const LOST = changetype<StaticArray<i32>>(memory.data(4 * SLOTS_EACH * MOST_STONES));

let lastSlot = 0;
/** How many stones there were when the sums were last brought up to date. */
let summedStones = -1;

export function vectorsAt(point: i32): usize {
  return SLOTS + PAIR * SLOT_OF[point];
}

/** Brings everything up to date, and gives black's sums with white's after them. */
export function currentSums(): usize {
  if (summedStones !== stoneCount || untouched !== stoneCount) catchUp();
  return SUMS + PAIR * (stoneCount + 1);
}

function catchUp(): void {
  const kept = LAST_SLOT[untouched];
  for (let slot = lastSlot; slot > kept; slot--) SLOT_OF[POINT_OF[slot]] = REPLACED[slot];
  for (let stone = untouched; stone < stoneCount; stone++) {
    LAST_SLOT[stone + 1] = addThreatSlots(stone, addPatternSlots(stone, LAST_SLOT[stone]));
    fillSlots(stone, vectorsAt(STONES[stone]));
  }
  lastSlot = LAST_SLOT[stoneCount + 1] = addLinkSlots(LAST_SLOT[stoneCount]);
  fillSlots(stoneCount, SLOTS);
  summedStones = stoneCount;
  markCaughtUp();
}

function addSlot(slot: i32, point: i32, gained: i32, lost: i32): void {
  POINT_OF[slot] = point;
  REPLACED[slot] = SLOT_OF[point];
  SLOT_OF[point] = slot;
  GAINED[slot] = gained;
  LOST[slot] = lost;
}

/** Adds a slot after `last` for each pattern that a stone changes, and returns the new last. So do the next two. */
function addPatternSlots(stone: i32, last: i32): i32 {
  const point = STONES[stone];
  const colour = i32(COLOURS[stone]);
  for (let axis = 0; axis < 4; axis++) {
    const bit = bitOf(point, axis);
    const black = LINES_BEFORE[8 * stone + 2 * axis];
    const white = LINES_BEFORE[8 * stone + 2 * axis + 1];
    for (let near = ((black & white) >> (bit - 4)) & 0x1ef; near !== 0; near &= near - 1) {
      const steps = ctz(near) - 4;
      const pattern = inline.always(patternAt(black, white, bit + steps));
      const gained = patternRow(pattern + stoneAt(-steps, colour));
      inline.always(addSlot(++last, along(point, axis, steps), gained, patternRow(pattern)));
    }
  }
  return last;
}

function addThreatSlots(stone: i32, last: i32): i32 {
  for (
    let index = CHANGES_BEFORE[stone] + 1, end = CHANGES_BEFORE[stone + 1];
    index < end;
    index++
  ) {
    const change = changeAt(index);
    const point = change.point;
    const before = SLOT_OF[point];
    const gained = threatsRow(change.newThreats);
    const lost = threatsRow(change.oldThreats);
    inline.always(addSlot(last + 1, point, gained, lost));
    // Taking a needless slot back is quicker than a branch, which the processor would often mispredict.
    last += i32(gained !== lost);
    SLOT_OF[point] = select(last, before, gained !== lost);
  }
  return last;
}

function addLinkSlots(last: i32): i32 {
  for (let index = 0, count = listLinks(); index < count; index++) {
    const point = LINKED[index];
    const gained = FIRST_LINK_ROW + LINK_KINDS[index];
    inline.always(addSlot(++last, point, gained, EMPTY_ROW));
  }
  return last;
}

/** Stores a vector with one row in place of another, and gives what that adds to the sums. */
function exchange(to: usize, from: usize, gained: usize, lost: usize, at: usize): v128 {
  const before = v128.load(from + at);
  const after = i16x8.add(before, i16x8.sub(v128.load(gained + at), v128.load(lost + at)));
  v128.store(to + at, after);
  return i16x8.sub(squared(after), squared(before));
}

/**
 * Works out a stone's slots and the sums after it. `taken` are the vectors of its own point, which leave the sums.
 * The colours are done one after the other, since both together need more registers than the processor has.
 */
function fillSlots(stone: i32, taken: usize): void {
  for (let colour = 0; colour < 2; colour++) {
    const slots = SLOTS + ROW * colour;
    let a = i16x8.neg(squared(v128.load(taken + ROW * colour, 0)));
    let b = i16x8.neg(squared(v128.load(taken + ROW * colour, 16)));
    let c = i16x8.neg(squared(v128.load(taken + ROW * colour, 32)));
    let d = i16x8.neg(squared(v128.load(taken + ROW * colour, 48)));
    for (let slot = LAST_SLOT[stone] + 1, last = LAST_SLOT[stone + 1]; slot <= last; slot++) {
      const to = slots + PAIR * slot;
      const from = slots + PAIR * REPLACED[slot];
      const gained = rowAt(GAINED[slot] ^ colour);
      const lost = rowAt(LOST[slot] ^ colour);
      a = i16x8.add(a, inline.always(exchange(to, from, gained, lost, 0)));
      b = i16x8.add(b, inline.always(exchange(to, from, gained, lost, 16)));
      c = i16x8.add(c, inline.always(exchange(to, from, gained, lost, 32)));
      d = i16x8.add(d, inline.always(exchange(to, from, gained, lost, 48)));
    }
    const sums = SUMS + PAIR * stone + ROW * colour;
    v128.store(sums + PAIR, i16x8.add(v128.load(sums, 0), a), 0);
    v128.store(sums + PAIR, i16x8.add(v128.load(sums, 16), b), 16);
    v128.store(sums + PAIR, i16x8.add(v128.load(sums, 32), c), 32);
    v128.store(sums + PAIR, i16x8.add(v128.load(sums, 48), d), 48);
  }
}
