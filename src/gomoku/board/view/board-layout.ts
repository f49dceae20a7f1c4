import type { Display } from '../../../core/draw/frame';
import { type Point, type Rect, scrollTo, type Size } from '../../../core/geometry';

/** Where a board's points fall on the screen. */
export interface BoardLayout {
  readonly area: Rect;
  readonly size: number;
  /** The screen cells from one point to the next. */
  readonly pitch: Size;
  /** Whether stones are shaded discs, rather than glyphs. */
  readonly shaded: boolean;
  /** The points that are in view. */
  readonly shown: Rect;
  /** The screen cell of the first point in view. */
  readonly corner: Point;
}

/** How large a board is drawn. */
export interface BoardScale extends Pick<BoardLayout, 'pitch' | 'shaded'> {
  /** The screen cells between the outer lines and each edge of the wood. */
  readonly margin: { readonly left: number; readonly right: number; readonly rows: number };
  readonly extent: Size;
}

const MOST_ROWS_A_POINT = { shaded: 4, outlined: 3, glyphs: 2 };
/** In an area with no more rows than this, stones stay single glyphs unless they can be shaded. */
const SNUG_ROWS = 23;
const ROW_NUMBER_WIDTH = 3;

/** The largest scale at which the whole board fits in `room`; failing that, the smallest, cropped. */
export function scaleWithin({ color, ascii }: Display, room: Size, size: number): BoardScale {
  const shaded = color === true && !ascii;
  const look = shaded ? 'shaded' : room.height > SNUG_ROWS ? 'outlined' : 'glyphs';
  for (let rows = MOST_ROWS_A_POINT[look]; rows > 1; rows--) {
    // Where height is short, the letters share a row with the outermost stones.
    const fitting = [1, 0]
      .map((letterRows) => scaleOf(size, rows, shaded, letterRows))
      .find(({ extent }) => extent.width <= room.width && extent.height <= room.height);
    if (fitting) return fitting;
  }
  const least = scaleOf(size, 1, false, 0);
  const { width, height } = least.extent;
  return {
    ...least,
    extent: { width: Math.min(room.width, width), height: Math.min(room.height, height) },
  };
}

export function smallestExtent(size: number): Size {
  return scaleOf(size, 1, false, 0).extent;
}

function scaleOf(size: number, rows: number, shaded: boolean, letterRows: number): BoardScale {
  const pitch = { width: 2 * rows, height: rows };
  const margin =
    shaded || rows > 2
      ? { left: ROW_NUMBER_WIDTH + rows, right: rows + 1, rows: (rows >> 1) + letterRows }
      : { left: ROW_NUMBER_WIDTH + 1, right: 1, rows: 1 };
  const extent = {
    width: margin.left + pitch.width * (size - 1) + 1 + margin.right,
    height: pitch.height * (size - 1) + 1 + 2 * margin.rows,
  };
  return { pitch, shaded, margin, extent };
}

/** A cropped board scrolls so that `focus` is in view. */
export function layOutBoard(
  area: Rect,
  { pitch, shaded, margin }: BoardScale,
  size: number,
  focus: Point,
): BoardLayout {
  const width = Math.floor((area.width - margin.left - margin.right - 1) / pitch.width) + 1;
  // A board that does not fit in height leaves out the column letters below it.
  const height = Math.min(size, Math.floor((area.height - margin.rows - 1) / pitch.height) + 1);
  const [x, y] = [scrollTo(focus.x, width, size), scrollTo(focus.y, height, size)];
  const corner = { x: area.x + margin.left, y: area.y + margin.rows };
  return { area, size, pitch, shaded, shown: { x, y, width, height }, corner };
}

/** The screen cell of a point, which may be out of view. */
export function screenPoint({ corner, shown, pitch }: BoardLayout, { x, y }: Point): Point {
  return {
    x: corner.x + (x - shown.x) * pitch.width,
    y: corner.y + (y - shown.y) * pitch.height,
  };
}

/** The screen cells that are nearer to a crossing than to any other. */
export function areaRound({ x, y }: Point, pitch: Size): Rect {
  return { x: x - ((pitch.width - 1) >> 1), y: y - ((pitch.height - 1) >> 1), ...pitch };
}
