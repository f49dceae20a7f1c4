// A board is drawn in pixels of one column and half a row, which are about square. Its rows and columns need not be
// equally wide: those that hold only wall are thin, so that the pieces can be large.
import type { Frame } from '../../../core/draw/frame';
import { clamp, type Point, type Rect, type Size } from '../../../core/geometry';
import { MARKS } from '../../content/pieces';
import { cellsOf } from '../../rules/shapes';
import { cellsReached, type Grid, type Tray } from '../../rules/tray';
import type { Board } from '../../types';

/**
 * Sizes of a cell, in pixels along its side. Below `painted` there is no room for gaps between pieces, so letters
 * tell them apart. Below `labelled` there is no room to write on a piece.
 */
export const CELL_PIXELS = { least: 2, painted: 3, labelled: 4, most: 12 };
/** This includes the gap of one pixel that is beside every piece and wall. */
const WALL_PIXELS = 2;

/** Stands for a free cell that lies outside the room and off the way to the target, and is not drawn. */
export const OUTSIDE = '';

export interface Scale {
  /** The side of a cell of the room. */
  readonly cell: number;
  readonly painted: boolean;
  /** What is drawn under the pieces. A Rush Hour board gains a wall and a gate. */
  readonly ground: Grid;
  /** The cell of `ground` that is the board's first. */
  readonly origin: Point;
  /** The pixel at which each column and each row of `ground` begins, and at which the last ends. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** In the screen's columns and rows. */
  readonly size: Size;
}

/** An editor's cursor needs every cell in full. A preview needs no room for writing on its pieces. */
type Purpose = 'play' | 'edit' | 'preview';

/** The largest scale that fits a space. `pieces` are as they start, so that it does not change during a game. */
export function scaleWithin(
  frame: Frame,
  space: Size,
  tray: Tray,
  pieces: Board,
  purpose: Purpose,
): Scale {
  const origin = tray.exitRow === undefined ? { x: 0, y: 0 } : { x: 1, y: 1 };
  const { ground, room } = sceneryOf(tray, pieces, purpose);
  const scaleFor = (cell: number, painted: boolean): Scale => {
    const edges = (axis: 'x' | 'y', lines: Grid): number[] => {
      let edge = 0;
      const widths = lines.map((line, index) => {
        if (!painted || room.some((each) => each[axis] + origin[axis] === index)) return cell;
        return line.every((mark) => mark === MARKS.wall || mark === OUTSIDE)
          ? WALL_PIXELS
          : Math.max(Math.min(CELL_PIXELS.painted, cell - 1), cell >> 1);
      });
      return [0, ...widths.map((width) => (edge += width))];
    };
    const columns = edges(
      'x',
      ground[0].map((_, x) => ground.map((row) => row[x])),
    );
    const rows = edges('y', ground);
    const [width, height] = [columns, rows].map((each) => each[each.length - 1] + Number(painted));
    return {
      cell,
      painted,
      ground,
      origin,
      columns,
      rows,
      size: { width, height: Math.ceil(height / 2) },
    };
  };

  const painted = frame.color && !frame.ascii;
  const least = painted && purpose === 'preview' ? CELL_PIXELS.painted : CELL_PIXELS.labelled;
  for (let cell = CELL_PIXELS.most; cell >= least; cell -= painted ? 1 : 2) {
    const scale = scaleFor(cell, painted);
    if (scale.size.width <= space.width && scale.size.height <= space.height) return scale;
  }
  return scaleFor(CELL_PIXELS.least, false);
}

/** The room is where the pieces start. Beyond it, only the way from a gate to the target is drawn. */
function sceneryOf(tray: Tray, pieces: Board, purpose: Purpose): { ground: Grid; room: Point[] } {
  const { ground, exitRow } = tray;
  const cells = ground.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  if (exitRow !== undefined) {
    const wall = Array<string>(tray.width + 2).fill(MARKS.wall);
    const rows = ground.map((row, y) => [
      MARKS.wall,
      ...row.map((mark) => (mark === MARKS.wall ? mark : MARKS.free)),
      y === exitRow ? MARKS.gate : MARKS.wall,
    ]);
    return { ground: [wall, ...rows, wall], room: cells };
  }
  if (purpose === 'edit') return { ground, room: cells };
  const room = cellsReached(tray, pieces.flatMap(cellsOf));
  const way = cells.filter(
    ({ x, y }) => ground[y][x] === MARKS.gate || ground[y][x] === MARKS.target,
  );
  const spans = (axis: 'x' | 'y', at: number): boolean =>
    way.some((each) => each[axis] <= at) && way.some((each) => each[axis] >= at);
  const shown = new Set(room.map(({ x, y }) => y * tray.width + x));
  return {
    ground: ground.map((row, y) =>
      row.map((mark, x) =>
        mark !== MARKS.free || shown.has(y * tray.width + x) || (spans('x', x) && spans('y', y))
          ? mark
          : OUTSIDE,
      ),
    ),
    room,
  };
}

/** The pixel at a place along one axis. A sliding piece lies between cells, and a departing one beyond the last. */
function pixelAt(edges: readonly number[], at: number, cell: number): number {
  const index = clamp(Math.floor(at), 0, edges.length - 1);
  return Math.round(
    edges[index] + (at - index) * ((edges[index + 1] ?? edges[index] + cell) - edges[index]),
  );
}

/** The pixels of a cell of the board. */
export function pixelsOf({ columns, rows, origin, cell }: Scale, at: Point): Rect {
  const [x, right] = [0, 1].map((side) => pixelAt(columns, at.x + origin.x + side, cell));
  const [y, bottom] = [0, 1].map((side) => pixelAt(rows, at.y + origin.y + side, cell));
  return { x, y, width: right - x, height: bottom - y };
}

/** The part of the screen that shows a cell of the board. */
export function areaOf(corner: Point, scale: Scale, at: Point): Rect {
  const { x, y, width, height } = pixelsOf(scale, at);
  const [top, bottom] = [y, y + height].map((edge) => Math.round(edge / 2));
  return { x: corner.x + x, y: corner.y + top, width, height: bottom - top };
}
