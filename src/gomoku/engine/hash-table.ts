import type { Grid } from './grid';
import { PROVEN } from './score';

export enum Bound {
  Upper = 1,
  Lower = 2,
  Exact = 3,
}

export const MISSING = -1;

// An entry is both halves of the hash, a score, and the depth, bound and point packed together.
const ENTRY_SIZE = 4;
export const ENTRY_BYTES = 4 * ENTRY_SIZE;

/** What earlier searches found. Proofs are stored by their distance from the position itself. */
export class HashTable {
  private readonly entries: Int32Array;
  private readonly mask: number;

  constructor(bits: number) {
    this.entries = new Int32Array(ENTRY_SIZE << bits);
    this.mask = (1 << bits) - 1;
  }

  find({ hashLow, hashHigh }: Grid): number {
    const entry = (hashLow & this.mask) * ENTRY_SIZE;
    const { entries } = this;
    return entries[entry] === hashLow && entries[entry + 1] === hashHigh && entries[entry + 3] !== 0
      ? entry
      : MISSING;
  }

  score(entry: number, ply: number): number {
    const score = this.entries[entry + 2];
    return score >= PROVEN ? score - ply : score <= -PROVEN ? score + ply : score;
  }

  depth(entry: number): number {
    return this.entries[entry + 3] >> 13;
  }

  bound(entry: number): Bound {
    return (this.entries[entry + 3] >> 11) & 3;
  }

  point(entry: number): number {
    return (this.entries[entry + 3] & 0x7ff) - 1;
  }

  store(
    { hashLow, hashHigh }: Grid,
    ply: number,
    depth: number,
    score: number,
    bound: Bound,
    point: number,
  ): void {
    const entry = (hashLow & this.mask) * ENTRY_SIZE;
    const { entries } = this;
    entries[entry] = hashLow;
    entries[entry + 1] = hashHigh;
    entries[entry + 2] = score >= PROVEN ? score + ply : score <= -PROVEN ? score - ply : score;
    entries[entry + 3] = (depth << 13) | (bound << 11) | (point + 1);
  }
}
