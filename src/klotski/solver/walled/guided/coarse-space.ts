/**
 * The positions of a board with its single cells left out.
 *
 * The cells that no large piece covers fall into joined areas, called pools, which hold singles and holes. Singles
 * are alike, so sliding them about can bring a pool's holes to any of its cells. All that matters of a pool is then
 * how many holes it has, and a large piece can step if the pools have holes enough for the cells in front of it.
 * One coarse position stands for thousands of real ones, and no solution is lost.
 */
import type { Tray } from '../../../rules/tray';
import { NOWHERE, type PieceKind } from '../piece-kinds';
import type { StateSpace } from '../state-space';
import { Pools } from './pools';
import { scrambled } from './seen';

/** A step that cuts a pool in parts can share out its other holes in several ways. No more than this many are tried. */
export const MOST_SHARINGS = 64;

const UNTOUCHED = -1;

/** During a visit `record` has the piece's new place, and `owners` and `poolsAfter` describe the new position. */
type Visit = (direction: number, sharing: number) => void;

/** The cells that a step leaves of one pool, and that all lie in one pool after it. */
interface Part {
  pool: number;
  poolAfter: number;
  size: number;
  /** The total size of this pool's later parts. */
  roomBeyond: number;
  holes: number;
}

export class CoarseSpace {
  /** For each large piece, its kind and that kind's index. The goal piece is first, and is large whatever its size. */
  readonly kinds: readonly PieceKind[];
  readonly kindOf: Int32Array;
  /** The loaded position: each large piece's place, and then the number of holes and a cell for each. */
  readonly record: Uint16Array;
  /** For each cell, the index of the large piece on it plus one, or 0. One more cell, always taken, stands for walls. */
  readonly owners: Uint16Array;
  /** For each cell, 1 if it can be part of a pool. Only the goal piece can get to the other free cells. */
  readonly isOpen: Uint8Array;
  /** At `4 * cell + direction`, the open cell one step away, or else the one that stands for walls. */
  readonly around: Uint16Array;
  /** The pools that have holes in the loaded position, and after the step that is being visited. */
  readonly pools: Pools;
  readonly poolsAfter: Pools;

  /** For each pool, the holes that the step being visited leaves over, or `UNTOUCHED` if it takes none of them. */
  private readonly spare: Int16Array;
  private readonly firstPlaces: Int32Array;
  private readonly parts: Part[] = [];
  private partCount = 0;
  private readonly holes: Uint16Array;
  private sharing = 0;
  /** The cells that the step being visited frees, as offsets from a corner. */
  private back: Int32Array = new Int32Array(0);
  private corner = 0;

  constructor(tray: Tray, space: StateSpace) {
    const cells = tray.width * tray.height;
    space.load(space.startKey());
    const large = [...space.places.keys()].filter(
      (piece) => piece === 0 || space.kinds[space.kindOf[piece]].offsets.length > 1,
    );
    this.kindOf = Int32Array.from(large, (piece) => space.kindOf[piece]);
    this.kinds = Array.from(this.kindOf, (kind) => space.kinds[kind]);
    this.firstPlaces = this.kindOf.map((kind) =>
      space.kinds.slice(0, kind).reduce((sum, { places }) => sum + places.length, 1),
    );
    this.isOpen = openCells(space.kinds, cells);
    this.around = Uint16Array.from({ length: 4 * cells }, (_, way) => {
      const [cell, direction] = [way >> 2, way & 3];
      const next = cell + [-tray.width, 1, tray.width, -1][direction];
      const wraps = Math.abs((next % tray.width) - (cell % tray.width)) > 1;
      return this.isOpen[next] === 1 && !wraps ? next : cells;
    });
    this.owners = new Uint16Array(cells + 1).fill(1);
    const pools = (): Pools => new Pools(this.around, this.owners);
    [this.pools, this.poolsAfter] = [pools(), pools()];
    this.spare = new Int16Array(cells + 1);

    const holes = [...this.isOpen.keys()].filter((cell) => this.isOpen[cell] && space.isFree(cell));
    // The goal piece adds holes as it leaves the open cells.
    const mostHoles = holes.length + space.kinds[0].offsets.length;
    this.record = new Uint16Array(large.length + 1 + mostHoles);
    this.record.set([...large.map((piece) => space.places[piece]), holes.length, ...holes]);
    this.holes = this.record.subarray(large.length + 1);
    this.load(this.record, 0);
  }

  private get holeCount(): number {
    return this.record[this.kinds.length];
  }

  /** The cells at some offsets from a piece's corner. */
  cellsOf(piece: number, offsets: Int32Array): number[] {
    return Array.from(offsets, (offset) => this.kinds[piece].corners[this.record[piece]] + offset);
  }

  /** A small number, above 0, for a piece's kind and place. */
  placeNumber(piece: number): number {
    return this.firstPlaces[piece] + this.record[piece];
  }

  /** A hash of a piece's kind and place, and of a salt. */
  codeOf(piece: number, salt: number): number {
    return scrambled((salt + this.placeNumber(piece)) | 0);
  }

  hashOf(pieces: readonly number[], salt: number): number {
    let hash = salt;
    for (const piece of pieces) hash ^= this.codeOf(piece, salt);
    return hash;
  }

  load(records: Uint16Array, at: number): void {
    const { record, owners, kinds } = this;
    for (let word = 0; word < record.length; word++) record[word] = records[at + word];
    owners.fill(0, 0, owners.length - 1);
    for (let piece = 0; piece < kinds.length; piece++)
      this.cover(kinds[piece].corners[record[piece]], kinds[piece].offsets, piece + 1);
    this.pools.labelHoles(this.holes, this.holeCount);
  }

  /** Writes down the position after the step that is being visited. Each hole is one that the step can leave there. */
  saveAfter(records: Uint16Array, at: number): void {
    const { pools, poolsAfter, spare } = this;
    const start = at + this.kinds.length + 1;
    let end = start;
    records.set(this.record, at);
    for (let index = 0; index < this.holeCount; index++)
      if (spare[pools.of[this.holes[index]]] === UNTOUCHED) records[end++] = this.holes[index];
    for (let index = 0; index < this.back.length; index++)
      if (this.isOpen[this.corner + this.back[index]] === 1)
        records[end++] = this.corner + this.back[index];
    for (let part = 0; part < this.partCount; part++) {
      const { pool, poolAfter, holes } = this.parts[part];
      for (let index = pools.ends[pool - 1], last = end + holes; end < last; index++)
        if (poolsAfter.of[pools.cells[index]] === poolAfter) records[end++] = pools.cells[index];
    }
    records[start - 1] = end - start;
  }

  forEachStep(piece: number, visit: Visit): void {
    for (let direction = 0; direction < 4; direction++) this.step(piece, direction, visit);
  }

  /** Visits each position that a piece's step can lead to, if it can step that way. */
  step(piece: number, direction: number, visit: Visit): void {
    const { record, pools, poolsAfter, spare } = this;
    const { corners, neighbours, fronts } = this.kinds[piece];
    const from = record[piece];
    const to = neighbours[4 * from + direction];
    const front = fronts[direction];
    if (to === NOWHERE || !this.takeHoles(corners[from], front)) return;
    // The cells that a step frees are those that the step back would need.
    const back = (this.back = fronts[direction ^ 2]);
    const corner = (this.corner = corners[to]);
    this.cover(corners[from], front, piece + 1);
    this.cover(corner, back, 0);
    record[piece] = to;

    poolsAfter.clear();
    this.partCount = this.sharing = 0;
    for (let index = 0; index < back.length; index++)
      if (this.isOpen[corner + back[index]] === 1)
        poolsAfter.holes[poolsAfter.at(corner + back[index])]++;
    for (let pool = 1; pool <= pools.count; pool++) {
      if (spare[pool] === UNTOUCHED)
        poolsAfter.holes[poolsAfter.at(pools.firstOf(pool))] += pools.holes[pool];
      else if (spare[pool] > 0) this.findParts(pool);
    }
    this.shareOut(0, direction, visit);

    record[piece] = from;
    this.cover(corner, back, piece + 1);
    this.cover(corners[from], front, 0);
  }

  private cover(corner: number, offsets: Int32Array, owner: number): void {
    for (let index = 0; index < offsets.length; index++)
      this.owners[corner + offsets[index]] = owner;
  }

  /** Says whether there is a hole for each cell of a front, and if so fills `spare`. */
  private takeHoles(corner: number, front: Int32Array): boolean {
    const { owners, isOpen, pools, spare } = this;
    for (let index = 0; index < front.length; index++) {
      const cell = corner + front[index];
      if (isOpen[cell] === 1 ? pools.of[cell] === 0 : owners[cell] !== 0) return false;
    }
    for (let pool = 1; pool <= pools.count; pool++) spare[pool] = UNTOUCHED;
    for (let index = 0; index < front.length; index++) {
      const pool = pools.of[corner + front[index]];
      if (pool === 0) continue;
      if (spare[pool] === 0) return false;
      spare[pool] = (spare[pool] === UNTOUCHED ? pools.holes[pool] : spare[pool]) - 1;
    }
    return true;
  }

  private findParts(pool: number): void {
    const { owners, pools, poolsAfter, parts } = this;
    const first = this.partCount;
    for (let index = pools.ends[pool - 1]; index < pools.ends[pool]; index++) {
      const cell = pools.cells[index];
      if (owners[cell] !== 0) continue;
      const poolAfter = poolsAfter.at(cell);
      let part = first;
      while (part < this.partCount && parts[part].poolAfter !== poolAfter) part++;
      if (part === this.partCount) {
        const added = (parts[this.partCount++] ??= {
          pool,
          poolAfter,
          size: 0,
          roomBeyond: 0,
          holes: 0,
        });
        added.pool = pool;
        added.poolAfter = poolAfter;
        added.size = 0;
      }
      parts[part].size++;
    }
    for (let part = this.partCount - 1, room = 0; part >= first; room += parts[part--].size)
      parts[part].roomBeyond = room;
  }

  /** Gives a part each number of its pool's spare holes that leaves room for the rest, and goes on to the next part. */
  private shareOut(index: number, direction: number, visit: Visit): void {
    if (index === this.partCount) return visit(direction, this.sharing++);
    const { spare, poolsAfter } = this;
    const part = this.parts[index];
    const all = spare[part.pool];
    const least = Math.max(0, all - part.roomBeyond);
    for (
      let given = Math.min(part.size, all);
      given >= least && this.sharing < MOST_SHARINGS;
      given--
    ) {
      part.holes = given;
      spare[part.pool] = all - given;
      poolsAfter.holes[part.poolAfter] += given;
      this.shareOut(index + 1, direction, visit);
      poolsAfter.holes[part.poolAfter] -= given;
    }
    spare[part.pool] = all;
  }
}

/** Marks each cell that some piece other than the goal piece could cover. */
function openCells(kinds: readonly PieceKind[], cells: number): Uint8Array {
  const isOpen = new Uint8Array(cells);
  for (const { corners, offsets } of kinds.slice(1))
    for (const corner of corners) for (const offset of offsets) isOpen[corner + offset] = 1;
  return isOpen;
}
