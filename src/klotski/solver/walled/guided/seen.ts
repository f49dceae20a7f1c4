/** A set of hashes that takes one bit for each. It may claim to have seen a hash that it has not. */
export class Seen {
  private readonly words: Int32Array;
  private readonly mask: number;

  constructor(private readonly bits: number) {
    this.words = new Int32Array(2 ** (bits - 5));
    this.mask = 2 ** bits - 1;
  }

  /** Adds a hash, and says whether it was new. Those that differ only in a small `variant` share a line of the cache. */
  add(hash: number, variant = 0): boolean {
    const bit = ((hash >>> (32 - this.bits)) + variant) & this.mask;
    const before = this.words[bit >> 5];
    this.words[bit >> 5] = before | (1 << bit);
    return (before & (1 << bit)) === 0;
  }
}

export function scrambled(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
