// The network's latest estimates. Each deeper search meets most of the last one's positions again.
import { hashHigh, hashLow } from './grid';

/** A larger table would push the network's weights out of the processor's cache. */
const ENTRY_COUNT = 1 << 15;

/** By the low half of the hash: its high half, and then the estimate. */
const ENTRIES = changetype<StaticArray<i32>>(memory.data(8 * ENTRY_COUNT, 8));

function entry(): i32 {
  return 2 * (hashLow & (ENTRY_COUNT - 1));
}

/** The complement keeps the empty board, whose hash is 0, from matching an unused entry. */
export function isCached(): bool {
  return ENTRIES[entry()] === ~hashHigh;
}

export function cachedEstimate(): i32 {
  return ENTRIES[entry() + 1];
}

export function cacheEstimate(estimate: i32): void {
  ENTRIES[entry()] = ~hashHigh;
  ENTRIES[entry() + 1] = estimate;
}
