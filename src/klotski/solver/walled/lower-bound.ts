/**
 * A lower bound on the moves still needed. The goal piece must move, and so must every piece that stands on a cell
 * which the goal piece crosses on every route. No move lowers the bound by more than one, so A* never has to
 * expand a position twice.
 */
import { MARKS } from '../../content/pieces';
import type { Tray } from '../../rules/tray';
import { type PieceKind, NOWHERE } from './piece-kinds';
import type { StateSpace } from './state-space';

/** A lower bound on what the position that a `StateSpace` has loaded still needs. */
export interface Estimate {
  readonly bytes: number;
  /** Takes on the loaded position, and gives its bound. */
  load(): number;
  /** The bound after a move from that position. */
  after(piece: number, to: number): number;
}

export class LowerBound implements Estimate {
  readonly bytes = 0;
  /** For each place of the goal piece, its steps to the target in an empty tray, or `NOWHERE`. */
  readonly distances: Int32Array;
  /** For each place of the goal piece, a bit for each cell that it must still cross. */
  private readonly crossed: bigint[];
  /**
   * Indexed by the goal piece's place, and then by another piece's kind and place. It holds 1 if that piece is
   * in the way, and otherwise 0.
   */
  private readonly inTheWay: (Uint8Array[] | undefined)[] = [];
  private loadedBlockers = 0;

  /** Pieces of the `ignored` kinds are never counted as in the way. */
  constructor(
    tray: Tray,
    private readonly space: StateSpace,
    private readonly ignored: readonly number[] = [],
  ) {
    const [goal] = space.kinds;
    const ground = tray.ground.flat();
    const cells = goal.places.map((_, place) => maskOf(goal, place));
    const order = [...goal.places.keys()].filter((place) =>
      goal.offsets.every((offset) => ground[goal.corners[place] + offset] === MARKS.target),
    );
    const around = (place: number): number[] =>
      [...goal.neighbours.subarray(4 * place, 4 * place + 4)].filter((next) => next !== NOWHERE);
    this.distances = new Int32Array(goal.places.length).fill(NOWHERE);
    for (const place of order) this.distances[place] = 0;
    for (const place of order) {
      for (const next of around(place).filter((each) => this.distances[each] === NOWHERE)) {
        this.distances[next] = this.distances[place] + 1;
        order.push(next);
      }
    }

    // This is the usual way to find a graph's dominators. Each place starts with every cell, and is narrowed to
    // the cells that all its neighbours must cross, until nothing changes.
    this.crossed = cells.map((own, place) => (this.distances[place] === 0 ? own : -1n));
    for (let narrowed = true; narrowed;) {
      narrowed = false;
      for (const place of order.filter((each) => this.distances[each] > 0)) {
        const crossed =
          around(place).reduce((common, next) => common & this.crossed[next], -1n) | cells[place];
        narrowed ||= crossed !== this.crossed[place];
        this.crossed[place] = crossed;
      }
    }
  }

  load(): number {
    const goalPlace = this.space.places[0];
    this.loadedBlockers = this.blockers(goalPlace);
    return this.loadedBlockers + this.goalCost(goalPlace);
  }

  after(piece: number, to: number): number {
    const goalPlace = piece === 0 ? to : this.space.places[0];
    return this.blockersAfter(this.loadedBlockers, piece, to) + this.goalCost(goalPlace);
  }

  /** For each cell, whether the goal piece crosses it on every route from a place. */
  cellsCrossed(goalPlace: number): boolean[] {
    return [...this.crossed[goalPlace].toString(2)].reverse().map((bit) => bit === '1');
  }

  /** How many pieces of the loaded position would be in the way of the goal piece at a place. */
  blockers(goalPlace: number): number {
    const { places, kindOf } = this.space;
    const inTheWay = this.tableFor(goalPlace);
    let count = 0;
    for (let piece = 1; piece < places.length; piece++)
      count += inTheWay[kindOf[piece]][places[piece]];
    return count;
  }

  /** The number of blockers after a move, given the number before it. */
  blockersAfter(before: number, piece: number, to: number): number {
    if (piece === 0) return this.blockers(to);
    const { places, kindOf } = this.space;
    const inTheWay = this.tableFor(places[0])[kindOf[piece]];
    return before - inTheWay[places[piece]] + inTheWay[to];
  }

  private goalCost(goalPlace: number): number {
    const distance = this.distances[goalPlace];
    return this.space.bySteps ? distance : Math.min(1, distance);
  }

  private tableFor(goalPlace: number): Uint8Array[] {
    return (this.inTheWay[goalPlace] ??= this.makeTable(goalPlace));
  }

  private makeTable(goalPlace: number): Uint8Array[] {
    const isCrossed = this.cellsCrossed(goalPlace);
    return this.space.kinds.map(({ corners, offsets }, kind) =>
      Uint8Array.from(corners, (corner) =>
        Number(
          !this.ignored.includes(kind) && offsets.some((offset) => isCrossed[corner + offset]),
        ),
      ),
    );
  }
}

function maskOf({ corners, offsets }: PieceKind, place: number): bigint {
  return offsets.reduce((mask, offset) => mask | (1n << BigInt(corners[place] + offset)), 0n);
}
