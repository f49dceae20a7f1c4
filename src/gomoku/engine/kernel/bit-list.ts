/**
 * Turns many sparse masks into one list of their bits. A loop over each mask would end at a moment that the processor
 * cannot predict, so this runs a single loop over them all.
 */
import { POINT_COUNT } from './codes';

const MASKS = changetype<StaticArray<u64>>(memory.data(8 * 2 * POINT_COUNT, 8));
const OFFSETS = changetype<StaticArray<i32>>(memory.data(4 * 2 * POINT_COUNT));

/** Puts a mask after the `count` that are there, unless it is empty. Returns the new count. */
export function addMask(count: i32, mask: u64, offset: i32): i32 {
  MASKS[count] = mask;
  OFFSETS[count] = offset;
  return count + i32(mask !== 0);
}

/** Lists the place of each bit, plus its mask's offset. Returns the list's length. */
export function listBits(count: i32, list: StaticArray<i32>): i32 {
  let length = 0;
  for (let index = 0, mask = MASKS[0]; index < count;) {
    list[length++] = OFFSETS[index] + i32(ctz(mask));
    mask &= mask - 1;
    const isDone = mask === 0;
    mask |= MASKS[index + 1] & -u64(isDone);
    index += i32(isDone);
  }
  return length;
}
