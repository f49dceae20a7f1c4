import type { CoarseSpace } from './coarse-space';
import type { Pools } from './pools';

/** A large piece costs this much more for each cell that it has on the front. */
const ON_THE_FRONT = 8;

/**
 * An aim is to make room for one step of one heavy piece, while all the heavy pieces stand still. The cells that the
 * step needs are its front. The aim measures how far a position is from having them free.
 */
export class Aim {
  /** For each cell, the number of its region: the cells that are joined to one part of the front. Elsewhere it is 0. */
  readonly regions: Uint16Array;
  private readonly front: readonly number[];
  /** For each cell in a region, its steps from the front. */
  private readonly steps: Uint16Array;
  /** For each cell, the cost of a large piece on it. */
  private readonly weights: Uint16Array;

  /** The heavy pieces stand as in the loaded position, on the `fixed` cells. `costs` is added to each cell's weight. */
  constructor(
    private readonly space: CoarseSpace,
    readonly piece: number,
    readonly direction: number,
    fixed: ReadonlySet<number>,
    costs: readonly number[],
  ) {
    const { around, isOpen } = space;
    const stepsFrom = (starts: readonly number[]): Map<number, number> => {
      const steps = new Map(starts.map((cell) => [cell, 0]));
      for (const [cell, count] of steps) {
        for (let index = 4 * cell; index < 4 * cell + 4; index++) {
          const next = around[index];
          if (isOpen[next] === 1 && !fixed.has(next) && !steps.has(next))
            steps.set(next, count + 1);
        }
      }
      return steps;
    };

    this.front = space
      .cellsOf(piece, space.kinds[piece].fronts[direction])
      .filter((cell) => isOpen[cell] === 1);
    this.regions = new Uint16Array(isOpen.length);
    this.front.forEach((start, index) => {
      if (this.regions[start] === 0)
        for (const cell of stepsFrom([start]).keys()) this.regions[cell] = index + 1;
    });
    const steps = stepsFrom(this.front);
    const farthest = Math.max(0, ...steps.values());
    [this.steps, this.weights] = [new Uint16Array(isOpen.length), new Uint16Array(isOpen.length)];
    for (const [cell, away] of steps) {
      this.steps[cell] = away;
      this.weights[cell] = farthest - away + (away === 0 ? ON_THE_FRONT : 0) + costs[cell];
    }
  }

  /** Whether each region of the loaded position has holes enough for its part of the front. */
  isPossible(): boolean {
    const { regions, front } = this;
    const { pools } = this.space;
    const holes = Array<number>(front.length + 1).fill(0);
    for (let pool = 1; pool <= pools.count; pool++)
      holes[regions[pools.firstOf(pool)]] += pools.holes[pool];
    return front.every((cell) => --holes[regions[cell]] >= 0);
  }

  /** Regions do not touch, so they are cleared one after another. This is the first that is not clear yet, or else 0. */
  blockedRegion(): number {
    const index = this.front.findIndex((_, each) => this.lacksHole(each, this.space.pools));
    return index < 0 ? 0 : this.regions[this.front[index]];
  }

  /** How many cells of the front cannot be given a hole. */
  lacking(pools: Pools): number {
    let count = 0;
    for (let index = 0; index < this.front.length; index++)
      if (this.lacksHole(index, pools)) count++;
    return count;
  }

  /** Whether a piece of the loaded position has a cell in a region. */
  isIn(region: number, piece: number): boolean {
    const { corners, offsets } = this.space.kinds[piece];
    const corner = corners[this.space.record[piece]];
    for (let index = 0; index < offsets.length; index++)
      if (this.regions[corner + offsets[index]] === region) return true;
    return false;
  }

  /** The cost of a large piece where it stands. It is higher near the front, so that single cells gather there instead. */
  crowding(piece: number): number {
    const { corners, offsets } = this.space.kinds[piece];
    const corner = corners[this.space.record[piece]];
    let sum = 0;
    for (let index = 0; index < offsets.length; index++)
      sum += this.weights[corner + offsets[index]];
    return sum;
  }

  /** How many steps the holes are from the front in total, once each is as near as its pool allows. */
  scatter({ count, holes, cells, ends }: Pools): number {
    let sum = 0;
    for (let pool = 1; pool <= count; pool++) {
      if (holes[pool] === 0) continue;
      let nearest = this.steps[cells[ends[pool - 1]]];
      for (let index = ends[pool - 1] + 1; index < ends[pool] && nearest > 0; index++)
        nearest = Math.min(nearest, this.steps[cells[index]]);
      sum += nearest * holes[pool];
    }
    return sum;
  }

  /** Whether a front cell's pool has no hole left for it, once each earlier cell of the front has taken one. */
  private lacksHole(index: number, { of, holes }: Pools): boolean {
    const pool = of[this.front[index]];
    if (pool === 0) return true;
    let left = holes[pool];
    for (let earlier = 0; earlier < index; earlier++) if (of[this.front[earlier]] === pool) left--;
    return left <= 0;
  }
}
