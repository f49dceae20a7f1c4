const SHARD_BITS = 8;
const WITHIN_SHARD = 0xffffff;
const FULLEST = 0.8;
const GROWTH = 1.4;
const FIRST_SLOTS = 16;

export const UNVISITED = -1;
export const DEEPEST = 65_000;

/**
 * The depth of each position visited. It is a hash table with linear probing, in which a slot holds the key itself
 * and then its depth plus one, or 0 if the slot is empty.
 *
 * The table is split into shards that grow one at a time, so that growing needs little spare memory.
 */
export class VisitedTable {
  size = 0;
  bytes = 0;
  /** Nothing reads this. Storing it keeps the compiler from dropping the reads in `prefetch`. */
  prefetched = 0;
  private readonly stride: number;
  private readonly shards: Uint16Array[];
  private readonly counts = new Int32Array(1 << SHARD_BITS);
  private readonly capacities = new Int32Array(1 << SHARD_BITS).fill(FIRST_SLOTS);
  /** The slot that holds the key last given to `depthOf`, or the empty slot in which it belongs. */
  private shard = 0;
  private slot = 0;

  constructor(private readonly keyLength: number) {
    this.stride = keyLength + 1;
    this.shards = Array.from(this.counts, () => new Uint16Array(this.stride * FIRST_SLOTS));
  }

  hashOf(key: Uint16Array, at: number): number {
    let hash = 0;
    for (let word = 0; word < this.keyLength; word++) {
      hash = Math.imul(hash ^ key[at + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return Math.imul(hash, 0x85ebca6b);
  }

  /**
   * Reads the first slot of each hash, only to bring it into the processor's cache. A large table spends most of its
   * time waiting for memory, and reads that do not depend on one another wait together.
   */
  prefetch(hashes: Int32Array, count: number): void {
    let sum = 0;
    for (let index = 0; index < count; index++)
      sum |=
        this.shards[hashes[index] >>> (32 - SHARD_BITS)][
          this.firstSlotOf(hashes[index]) + this.keyLength
        ];
    this.prefetched = sum;
  }

  depthOf(key: Uint16Array, at = 0, hash = this.hashOf(key, at)): number {
    const { keyLength, stride } = this;
    const slots = this.shards[(this.shard = hash >>> (32 - SHARD_BITS))];
    let slot = this.firstSlotOf(hash);
    while (slots[slot + keyLength] !== 0) {
      let word = 0;
      while (word < keyLength && slots[slot + word] === key[at + word]) word++;
      if (word === keyLength) break;
      slot = slot + stride === slots.length ? 0 : slot + stride;
    }
    this.slot = slot;
    return slots[slot + keyLength] - 1;
  }

  /** Sets the depth of a key, which must be the one last given to `depthOf`. */
  setDepth(key: Uint16Array, depth: number, at = 0): void {
    const { shard, slot } = this;
    const isNew = this.shards[shard][slot + this.keyLength] === 0;
    this.write(key, at, depth + 1);
    if (!isNew) return;
    this.size++;
    if (++this.counts[shard] > FULLEST * this.capacities[shard]) this.grow(shard);
  }

  /** The hash's top bits choose the shard, and the rest are a fraction of the way along it. */
  private firstSlotOf(hash: number): number {
    const capacity = this.capacities[hash >>> (32 - SHARD_BITS)];
    return this.stride * (((hash & WITHIN_SHARD) * capacity * (1 / (WITHIN_SHARD + 1))) | 0);
  }

  private write(key: Uint16Array, at: number, last: number): void {
    const { keyLength, slot } = this;
    const slots = this.shards[this.shard];
    for (let word = 0; word < keyLength; word++) slots[slot + word] = key[at + word];
    slots[slot + keyLength] = last;
  }

  private grow(shard: number): void {
    const { keyLength, stride } = this;
    const old = this.shards[shard];
    this.capacities[shard] = Math.ceil(GROWTH * this.capacities[shard]);
    this.shards[shard] = new Uint16Array(stride * this.capacities[shard]);
    this.bytes += this.shards[shard].byteLength - old.byteLength;
    for (let at = 0; at < old.length; at += stride) {
      if (old[at + keyLength] === 0) continue;
      this.depthOf(old, at);
      this.write(old, at, old[at + keyLength]);
    }
  }
}
