// Without colour or without room, each piece is filled with its character, as in the board's notation.
import type { Frame } from '../../../core/draw/frame';
import { type Point, samePoint, type Size } from '../../../core/geometry';
import { range } from '../../../core/range';
import { glyphWidth } from '../../../core/text';
import { MARKS } from '../../content/pieces';
import { isGoalPiece } from '../../rules/board';
import { outlineOf } from '../../rules/shapes';
import type { Tile } from '../board';
import { colourOf, FLOOR, GOLD, INSIDE_WALL, TARGET, WALL } from './colours';
import { cellsFromMiddle } from './notes';
import { areaOf, CELL_PIXELS, OUTSIDE, type Scale } from './scale';

export function drawLettered(
  frame: Frame,
  corner: Point,
  scale: Scale,
  tiles: readonly Tile[],
): void {
  const { cell, ground, origin } = scale;
  ground.forEach((row, y) =>
    row.forEach((mark, x) => {
      if (mark === OUTSIDE) return;
      const area = areaOf(corner, scale, { x: x - origin.x, y: y - origin.y });
      if (mark === MARKS.wall)
        frame.fill(area, { fg: WALL, bg: INSIDE_WALL }, frame.ascii ? mark : '░');
      else frame.fill(area, { fg: GOLD, bg: mark === MARKS.target ? TARGET : FLOOR }, mark);
    }),
  );
  const isSmall = cell < CELL_PIXELS.labelled;
  const gap = isSmall ? { width: 0, height: 0 } : { width: 1, height: 2 };
  for (const tile of tiles) {
    const style = {
      fg: 254,
      bg: colourOf(tile, tiles, isSmall),
      bold: isGoalPiece(tile),
      inverse: tile.selected,
    };
    const hidesLabel = tile.hidesLabel && !isGoalPiece(tile);
    const glyph = hidesLabel || glyphWidth(tile.label) !== 1 ? '=' : tile.label;
    const first = areaOf(corner, scale, tile);
    for (const { x, y } of pixelsWithin(tile, cell, gap))
      frame.write(first.x + x, first.y + (y >> 1), isSmall && x % 2 === 1 ? ' ' : glyph, style);
    const { x, y } = areaOf(corner, scale, cellsFromMiddle(tile)[0]);
    frame.write(x + 1, y, (tile.note ?? '').slice(0, Math.max(1, cell - 2)), {
      ...style,
      fg: 231,
      bold: true,
      inverse: !tile.selected,
    });
  }
}

/** The pixels of a piece, counted from its corner. A gap is left on its right and below it. */
function pixelsWithin(tile: Tile, cell: number, gap: Size): Point[] {
  const { cells, width, height } = outlineOf(tile.shape);
  const covers = (x: number, y: number): boolean =>
    cells.some((each) => samePoint(each, { x: Math.floor(x / cell), y: Math.floor(y / cell) }));
  return range(0, height * cell - 1)
    .flatMap((y) => range(0, width * cell - 1).map((x) => ({ x, y })))
    .filter(({ x, y }) =>
      [0, gap.width].every((right) => [0, gap.height].every((down) => covers(x + right, y + down))),
    );
}
