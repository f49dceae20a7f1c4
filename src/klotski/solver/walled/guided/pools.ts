import { scrambled } from './seen';

/**
 * Labels pools: joined areas of cells that no large piece covers. Only the pools that are asked for are labelled, so
 * the work does not grow with the board.
 */
export class Pools {
  /** Pools are numbered from 1 to this. */
  count = 0;
  /** For each cell, the number of its pool, or 0 if it has not been labelled. */
  readonly of: Uint16Array;
  /** The cells of pool `n` are those from `ends[n - 1]` up to `ends[n]`. */
  readonly cells: Uint16Array;
  readonly ends: Uint16Array;
  /** For each pool, how many of its cells are free. */
  readonly holes: Int16Array;
  /** For each pool, its first cell in reading order. */
  private readonly firsts: Uint16Array;

  /** `around` and `owners` are those of a `CoarseSpace`. */
  constructor(
    private readonly around: Uint16Array,
    private readonly owners: Uint16Array,
  ) {
    const words = (): Uint16Array => new Uint16Array(owners.length);
    [this.of, this.cells, this.ends, this.firsts] = [words(), words(), words(), words()];
    this.holes = new Int16Array(owners.length);
  }

  clear(): void {
    const { of, cells } = this;
    for (let index = this.ends[this.count] - 1; index >= 0; index--) of[cells[index]] = 0;
    this.count = 0;
  }

  /** Labels the pools that have holes, and counts each one's. */
  labelHoles(holes: Uint16Array, count: number): void {
    this.clear();
    for (let index = 0; index < count; index++) this.holes[this.at(holes[index])]++;
  }

  /** The number of a cell's pool, which is labelled now if it has not been. */
  at(cell: number): number {
    return this.of[cell] || this.label(cell);
  }

  private label(start: number): number {
    const { of, cells, around, owners } = this;
    let index = this.ends[this.count];
    const pool = ++this.count;
    let [end, first] = [index + 1, start];
    of[(cells[index] = start)] = pool;
    for (; index < end; index++) {
      const cell = cells[index];
      if (cell < first) first = cell;
      for (let way = 4 * cell; way < 4 * cell + 4; way++) {
        const next = around[way];
        if ((owners[next] | of[next]) === 0) of[(cells[end++] = next)] = pool;
      }
    }
    this.ends[pool] = end;
    this.firsts[pool] = first;
    this.holes[pool] = 0;
    return pool;
  }

  firstOf(pool: number): number {
    return this.firsts[pool];
  }

  /** A hash of where a pool is and of how many holes it has. It is 0 if there are none. */
  hashOf(pool: number): number {
    return Math.imul(scrambled(~this.firsts[pool]), this.holes[pool]);
  }
}
