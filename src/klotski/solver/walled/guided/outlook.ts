import type { Point } from '../../../../core/geometry';
import type { LowerBound } from '../lower-bound';
import type { PieceKind } from '../piece-kinds';

/** The cost of a large piece on a cell that the goal piece must cross. */
const IN_THE_WAY = 4;
/** For each quarter of its journey that the goal piece has made, the cost of a large piece being a cell nearer the target. */
const AHEAD = 0.5;

/** Scores progress over the whole board. The goal piece must reach the target, so the other large pieces must get behind it. */
export class Outlook {
  private readonly target: Point;
  /** For each cell, how much nearer it is to the middle of the target than the farthest cell is. */
  private readonly nearness: readonly number[];

  constructor(
    { width, height }: { readonly width: number; readonly height: number },
    private readonly kinds: readonly PieceKind[],
    private readonly lowerBound: LowerBound,
  ) {
    const { places, corners, offsets } = kinds[0];
    const end = lowerBound.distances.indexOf(0);
    const meanOf = (part: (cell: number) => number): number =>
      offsets.reduce((sum, offset) => sum + part(corners[end] + offset), 0) / offsets.length;
    const [column, row] = [
      (cell: number) => cell % width,
      (cell: number) => Math.floor(cell / width),
    ];
    const [x, y] = [meanOf(column), meanOf(row)];
    const distances = Array.from({ length: width * height }, (_, cell) =>
      Math.hypot(column(cell) - x, row(cell) - y),
    );
    const farthest = Math.max(...distances);
    this.nearness = distances.map((distance) => farthest - distance);
    this.target = places[end];
  }

  /** How many steps a heavy piece lags. The goal piece gains by nearing the target, and any other by leaving it. */
  lagOf(piece: number, place: number): number {
    if (piece === 0) return this.lowerBound.distances[place];
    const { x, y } = this.kinds[piece].places[place];
    return -Math.abs(x - this.target.x) - Math.abs(y - this.target.y);
  }

  /** For each cell, the cost of leaving a large piece on it. It rises as the room ahead of the goal piece shrinks. */
  cellCosts(goalPlace: number): number[] {
    const { distances } = this.lowerBound;
    const isCrossed = this.lowerBound.cellsCrossed(goalPlace);
    const quarters = Math.max(0, Math.floor(4 * (1 - distances[goalPlace] / distances[0])));
    return this.nearness.map(
      (nearness, cell) =>
        Math.round(AHEAD * quarters * nearness) + (isCrossed[cell] ? IN_THE_WAY : 0),
    );
  }
}
