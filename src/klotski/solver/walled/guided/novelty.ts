/**
 * Remembers what a search has met.
 *
 * A greedy search would spend its time on shuffles that lead nowhere. This one prefers a novel position: one with a piece
 * in a place, or else two pieces in two places, that it has not seen before. This is known as best-first width search.
 * Any other position costs more, the more often its pattern has been met.
 */
import type { CoarseSpace } from './coarse-space';
import { Seen } from './seen';

export const NOVELTY = { newPlace: 0, newPair: 1, nothingNew: 2 } as const;

export class Novelty {
  /** How many positions have been visited. */
  positions = 0;
  readonly bytes: number;
  private readonly visited: Seen;
  private readonly features: Seen;
  /** How often each pattern has been met, up to 255. Patterns whose hashes clash share a count. */
  private readonly counts: Uint8Array;

  /** Its tables take under 3 times 2 to the power of `tableBits` bytes. */
  constructor(
    private readonly space: CoarseSpace,
    private readonly tableBits: number,
  ) {
    this.visited = new Seen(tableBits + 3);
    this.features = new Seen(tableBits + 3);
    this.counts = new Uint8Array(2 ** (tableBits - 2));
    this.bytes = 2 * 2 ** tableBits + this.counts.length;
  }

  /** Says whether a position is visited for the first time. */
  visit(hash: number): boolean {
    const isNew = this.visited.add(hash);
    if (isNew) this.positions++;
    return isNew;
  }

  /** The novelty of a position. `feature` is a hash of the piece that has `moved`, which is paired with the `others`. */
  degreeOf(feature: number, moved: number, others: readonly number[]): number {
    let degree: number = NOVELTY.nothingNew;
    for (const other of others)
      if (other !== moved && this.features.add(feature, this.space.placeNumber(other)))
        degree = NOVELTY.newPair;
    return this.features.add(feature) ? NOVELTY.newPlace : degree;
  }

  /** Counts a position's pattern. Unless the position is novel, it gives how many times that count has doubled. */
  staleness(pattern: number, degree: number): number {
    const slot = pattern >>> (34 - this.tableBits);
    const before = this.counts[slot];
    if (before < 255) this.counts[slot]++;
    return degree === NOVELTY.nothingNew ? 32 - Math.clz32(before) : 0;
  }
}
