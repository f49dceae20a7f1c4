// Pieces of the same shape are one kind. The search does not tell them apart, which leaves far fewer positions.
import { DIRECTIONS, type Point, samePoint, step } from '../../../core/geometry';
import { isGoalPiece } from '../../rules/board';
import { cellsOf, outlineOf } from '../../rules/shapes';
import { canEnter, type Tray } from '../../rules/tray';
import type { Board, Piece } from '../../types';

export const NOWHERE = -1;

/** A cell is `y * width + x`. A place is an index into `places`. */
export interface PieceKind {
  readonly pieces: readonly Piece[];
  /** Every place that a piece of this kind could reach in an empty tray. */
  readonly places: readonly Point[];
  /** For each place, the cell of the piece's top-left corner. */
  readonly corners: Int32Array;
  /** At `4 * place + direction`, the place one step away, or `NOWHERE`. */
  readonly neighbours: Int32Array;
  /** The piece's cells, as offsets from its corner. */
  readonly offsets: Int32Array;
  /** For each direction, the offsets of the cells that a step newly covers. */
  readonly fronts: readonly Int32Array[];
  /**
   * At `8 * place + 2 * direction`, the first and the last cell that the step newly covers. Where there is no such
   * step they are a cell of the piece itself, so that they are never both free.
   */
  readonly frontEnds: Uint16Array;
}

/** Groups the pieces into kinds. The goal piece has a kind to itself, which is the first. */
export function kindsOf(tray: Tray, board: Board): PieceKind[] {
  const others = board.filter((piece) => !isGoalPiece(piece));
  const shapes = [...new Set(others.map(({ shape }) => shape))];
  const groups = [
    board.filter(isGoalPiece),
    ...shapes.map((shape) => others.filter((piece) => piece.shape === shape)),
  ];
  return groups.map((pieces) => kindOf(tray, pieces));
}

function kindOf(tray: Tray, pieces: readonly Piece[]): PieceKind {
  const [first] = pieces;
  const cellOf = ({ x, y }: Point): number => y * tray.width + x;
  const places: Point[] = pieces.map(({ x, y }) => ({ x, y }));
  const known = new Map(places.map((at, place) => [cellOf(at), place]));
  const neighbours: number[] = [];
  for (const at of places) {
    for (const direction of DIRECTIONS) {
      const next = step(at, direction);
      const stands = cellsOf({ ...first, ...next }).every((cell) =>
        canEnter(tray, cell, isGoalPiece(first)),
      );
      if (stands && !known.has(cellOf(next))) known.set(cellOf(next), places.push(next) - 1);
      neighbours.push(stands ? (known.get(cellOf(next)) ?? NOWHERE) : NOWHERE);
    }
  }
  const { cells } = outlineOf(first.shape);
  const fronts = DIRECTIONS.map((direction) =>
    cells
      .map((cell) => step(cell, direction))
      .filter((moved) => !cells.some((cell) => samePoint(cell, moved))),
  );
  const frontEnds = neighbours.flatMap((to, way) => {
    const front = to === NOWHERE ? cells : fronts[way % 4];
    return [front[0], front[front.length - 1]].map(
      (cell) => cellOf(places[way >> 2]) + cellOf(cell),
    );
  });
  return {
    frontEnds: Uint16Array.from(frontEnds),
    pieces,
    places,
    corners: Int32Array.from(places, cellOf),
    neighbours: Int32Array.from(neighbours),
    offsets: Int32Array.from(cells, cellOf),
    fronts: fronts.map((front) => Int32Array.from(front, cellOf)),
  };
}
