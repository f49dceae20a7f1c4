import type { CoarseSpace } from './coarse-space';
import { NOVELTY, type Novelty } from './novelty';
import { Queue } from './queue';
import { branchOf, stayAt } from './search-tree';
import { scrambled } from './seen';

/** A piece of this many cells is bulky. */
const BULKY = 4;
/** The cost of each step that the goal piece has to go, and of each doubling of the times that the bulky pieces have lain so. */
const COST = { step: 8, staleness: 16 };

/**
 * A search with hardly any aim, which moves every piece and seeks new arrangements of the bulky ones. It solves the
 * boards on which the goal piece's way forward is a dead end until the whole room has been rearranged.
 */
export class Roamer {
  readonly queue = new Queue();
  private readonly pieces: readonly number[];
  private readonly bulky: readonly number[];

  /** `distances` has the goal piece's steps to the target from each place. */
  constructor(
    private readonly space: CoarseSpace,
    private readonly distances: Int32Array,
    private readonly novelty: Novelty,
    private readonly salt: number,
  ) {
    this.pieces = [...space.kinds.keys()];
    this.bulky = this.pieces.filter((piece) => space.kinds[piece].offsets.length >= BULKY);
    this.queue.put(NOVELTY.newPlace, 0, stayAt(0));
  }

  /** Queues the successors of the loaded position. */
  expand(node: number): void {
    const { space, pieces, novelty, salt } = this;
    const { poolsAfter } = space;
    const hash = space.hashOf(pieces, salt);
    for (const piece of pieces) {
      const othersHash = hash ^ space.codeOf(piece, salt);
      space.forEachStep(piece, (direction, sharing) => {
        const code = space.codeOf(piece, salt);
        let holes = salt;
        for (let pool = 1; pool <= poolsAfter.count; pool++)
          holes = (holes + poolsAfter.hashOf(pool)) | 0;
        const after = othersHash ^ code ^ scrambled(holes);
        if (!novelty.visit(after)) return;
        const degree = novelty.degreeOf(code, piece, pieces);
        const staleness = novelty.staleness(space.hashOf(this.bulky, salt), degree);
        const noise = after & 3;
        const cost =
          COST.step * this.distances[space.record[0]] + COST.staleness * staleness + noise;
        this.queue.put(degree, cost, branchOf(node, piece, direction, sharing));
      });
    }
  }
}
