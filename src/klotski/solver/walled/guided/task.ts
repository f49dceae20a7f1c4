import type { Aim } from './aim';
import type { CoarseSpace } from './coarse-space';
import { NOVELTY, type Novelty } from './novelty';
import type { Pools } from './pools';
import { Queue } from './queue';
import { branchOf, stayAt } from './search-tree';
import { scrambled } from './seen';

/** The cost of each doubling of the times that the holes have lain as they do. */
const STALENESS = 4;

/** A search for one aim, which shuffles the `light` pieces. */
export class Task {
  readonly queue = new Queue();
  /** The fewest cells of the front that have lacked a hole in any position expanded. */
  leastLacking = Infinity;

  /** `salt` keeps this task's hashes apart from the others'. */
  constructor(
    readonly aim: Aim,
    private readonly space: CoarseSpace,
    private readonly light: readonly number[],
    private readonly novelty: Novelty,
    private readonly salt: number,
  ) {}

  /** Takes on the loaded position, which another task has led to. */
  enter(node: number): void {
    const { aim, space, light, novelty, salt } = this;
    if (!aim.isPossible()) return;
    if (!novelty.visit(space.hashOf(light, salt) ^ this.holesHash(space.pools, 0))) return;
    const progress = scrambled(aim.lacking(space.pools));
    const degrees = light.map((piece) =>
      novelty.degreeOf(space.codeOf(piece, salt) + progress, piece, []),
    );
    const cost = this.crowding() + aim.scatter(space.pools);
    this.queue.put(Math.min(NOVELTY.nothingNew, ...degrees), cost, stayAt(node));
  }

  /** Queues the successors of the loaded position, and says whether it has room for the aim's step. */
  expand(node: number): boolean {
    const { aim, space, light, novelty, salt } = this;
    const { poolsAfter } = space;
    const region = aim.blockedRegion();
    const movers = region === 0 ? light : light.filter((piece) => aim.isIn(region, piece));
    const [hash, crowding] = [space.hashOf(movers, salt), this.crowding()];
    for (const piece of movers) {
      const [othersHash, othersCrowding] = [
        hash ^ space.codeOf(piece, salt),
        crowding - aim.crowding(piece),
      ];
      let lastFeature = 0;
      space.forEachStep(piece, (direction, sharing) => {
        const code = space.codeOf(piece, salt);
        const holes = this.holesHash(poolsAfter, region);
        if (!novelty.visit(othersHash ^ code ^ holes)) return;
        // The number of cells lacking is part of the feature, so that any progress makes every place new again.
        const feature = code + scrambled(aim.lacking(poolsAfter));
        const degree =
          feature === lastFeature ? NOVELTY.nothingNew : novelty.degreeOf(feature, piece, movers);
        lastFeature = feature;
        const noise = (othersHash ^ code ^ holes) & 3;
        const distance = othersCrowding + aim.crowding(piece) + aim.scatter(poolsAfter);
        const cost = distance + STALENESS * novelty.staleness(holes, degree) + noise;
        this.queue.put(degree, cost, branchOf(node, piece, direction, sharing));
      });
    }
    this.leastLacking = Math.min(this.leastLacking, aim.lacking(space.pools));

    return region === 0;
  }

  private crowding(): number {
    return this.light.reduce((sum, piece) => sum + this.aim.crowding(piece), 0);
  }

  /** A hash of how the holes of a region are shared among its pools. Region 0 stands for the whole board. */
  private holesHash(pools: Pools, region: number): number {
    let hash = this.salt;
    for (let pool = 1; pool <= pools.count; pool++)
      if (region === 0 || this.aim.regions[pools.firstOf(pool)] === region)
        hash = (hash + pools.hashOf(pool)) | 0;
    return scrambled(hash);
  }
}
