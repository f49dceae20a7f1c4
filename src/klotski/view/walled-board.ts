// A walled board is drawn in pixels of one column and half a row, which are about square.
import type { Frame } from '../../core/draw/frame';
import type { Style } from '../../core/draw/palette';
import { brighten, mix, rgb } from '../../core/draw/rgb';
import { drawScrollMarks } from '../../core/draw/scroll-marks';
import {
  distance,
  type Point,
  type Rect,
  samePoint,
  scrollTo,
  type Size,
} from '../../core/geometry';
import { glyphWidth, textWidth } from '../../core/text';
import { MARKS } from '../content/pieces';
import { isGoal } from '../rules/board';
import { formOf } from '../rules/shapes';
import type { Tray } from '../rules/tray';
import type { Staging, Tile } from './board';

/** The pixels along a cell's side. With the fewest there is no room between pieces, and letters tell them apart. */
const PITCH = { least: 2, painted: 3, shaped: 4, most: 12 };

const FLOOR = rgb(0x262626);
/** Walls and the target keep their hues in 256 colours, where grey would look like a piece. */
const GROUND: Readonly<Record<string, number>> = {
  [MARKS.wall]: rgb(0x8c6228),
  [MARKS.gate]: rgb(0x3f2a28),
  [MARKS.target]: rgb(0x5a5020),
  [MARKS.free]: FLOOR,
};
const GROUND_INK = rgb(0xd9a95c);
const GOAL_LACQUER = rgb(0xb81d1d);
/** Like shapes share one. */
const LACQUERS = [
  0x66707c, 0x2f7d46, 0x2b6c9e, 0x74449c, 0x2c8585, 0xa8642a, 0x8a7a3c, 0x9c4a78, 0x6d7f2b,
  0x4a56a8,
].map(rgb);
const INK: Style = { fg: 231, bold: true };

function isPainted({ color, ascii }: Frame): boolean {
  return color && !ascii;
}

/** A `bare` board, such as a preview, needs no room for writing on its pieces. */
export function pitchWithin(frame: Frame, room: Size, tray: Tray, bare = false): number {
  const fitting = Math.min(
    PITCH.most,
    Math.floor(room.width / tray.width),
    Math.floor((2 * room.height) / tray.height),
  );
  if (fitting < (bare && isPainted(frame) ? PITCH.painted : PITCH.shaped)) return PITCH.least;
  return isPainted(frame) ? fitting : fitting - (fitting % 2);
}

export function walledSize({ width, height }: Tray, pitch: number): Size {
  return { width: width * pitch, height: Math.ceil((height * pitch) / 2) };
}

/** A board larger than its window scrolls to the cursor or the selected piece. Returns the screen cell of its corner. */
export function drawWalledBoard(
  frame: Frame,
  window: Rect,
  pitch: number,
  tray: Tray,
  staging: Staging,
): Point {
  const { tiles, cursor } = staging;
  const whole = walledSize(tray, pitch);
  const focus = cursor ??
    tiles.find(({ selected }) => selected) ??
    tiles.find(isGoal) ?? { x: 0, y: 0 };
  const shown = {
    ...window,
    x: scrollTo(Math.round(focus.x) * pitch, window.width, whole.width),
    y: scrollTo(Math.round((focus.y * pitch) / 2), window.height, whole.height),
  };
  const corner = { x: window.x - shown.x, y: window.y - shown.y };
  frame.clipped(window, () => {
    const draw = isPainted(frame) && pitch >= PITCH.painted ? paint : spell;
    draw(frame, corner, pitch, tray, tiles);
    if (cursor) drawCursor(frame, areaOf(corner, pitch, cursor));
  });
  drawScrollMarks(frame, window, shown, whole);
  return corner;
}

export function areaOf(corner: Point, pitch: number, { x, y }: Point): Rect {
  const [top, bottom] = [y, y + 1].map((edge) => Math.round((edge * pitch) / 2));
  return {
    x: corner.x + Math.round(x * pitch),
    y: corner.y + top,
    width: pitch,
    height: bottom - top,
  };
}

function drawCursor(frame: Frame, { x, y, width, height }: Rect): void {
  for (let row = y; row < y + height; row++) {
    frame.put(x, row, '[', { ...INK, inverse: true });
    frame.put(x + width - 1, row, ']', { ...INK, inverse: true });
  }
}

function lacquerOf(tile: Tile, tiles: readonly Tile[], pitch: number): number {
  const shapes = [...new Set(tiles.filter((each) => !isGoal(each)).map(({ shape }) => shape))];
  shapes.sort(
    (a, b) => formOf(a).cells.length - formOf(b).cells.length || Number(a > b) - Number(a < b),
  );
  const index = pitch < PITCH.painted ? tiles.indexOf(tile) : shapes.indexOf(tile.shape);
  const lacquer = isGoal(tile) ? GOAL_LACQUER : LACQUERS[index % LACQUERS.length];
  return tile.selected ? mix(brighten(lacquer, 1.35), rgb(0xffffff), 0.1) : lacquer;
}

/** The pixels of a piece, from its corner. A seam is left on the right and below. */
function pixelsOf(tile: Tile, pitch: number, seam: Size): Point[] {
  const { cells } = formOf(tile.shape);
  const covers = (x: number, y: number): boolean =>
    cells.some((cell) => samePoint(cell, { x: Math.floor(x / pitch), y: Math.floor(y / pitch) }));
  return cells.flatMap((cell) => {
    const square = Array.from({ length: pitch * pitch }, (_, index) => ({
      x: cell.x * pitch + (index % pitch),
      y: cell.y * pitch + Math.floor(index / pitch),
    }));
    return square.filter(
      ({ x, y }) =>
        covers(x + seam.width, y) &&
        covers(x, y + seam.height) &&
        covers(x + seam.width, y + seam.height),
    );
  });
}

function paint(
  frame: Frame,
  corner: Point,
  pitch: number,
  tray: Tray,
  tiles: readonly Tile[],
): void {
  const { width, height } = walledSize(tray, pitch);
  const groundAt = (x: number, y: number): string | undefined =>
    tray.ground[Math.floor(y / pitch)]?.[Math.floor(x / pitch)];
  const canvas = Array.from({ length: 2 * height }, (_, y) =>
    Array.from({ length: width }, (__, x) => {
      const ground = groundAt(x, y) ?? MARKS.free;
      if (ground !== MARKS.wall) return GROUND[ground];
      return brighten(
        GROUND[ground],
        groundAt(x, y - 1) !== ground ? 1.2 : groundAt(x, y + 1) !== ground ? 0.9 : 1,
      );
    }),
  );
  const plain = canvas.map((row) => [...row]);
  for (const tile of tiles) {
    const lacquer = lacquerOf(tile, tiles, pitch);
    const pixels = pixelsOf(tile, pitch, { width: 1, height: 1 });
    const own = new Set(pixels.map(({ x, y }) => `${x} ${y}`));
    for (const { x, y } of pixels) {
      const shade = !own.has(`${x} ${y - 1}`) ? 1.18 : own.has(`${x} ${y + 1}`) ? 1 : 0.8;
      canvas[Math.round(tile.y * pitch) + y][Math.round(tile.x * pitch) + x] = brighten(
        lacquer,
        pitch > PITCH.shaped ? shade : 1,
      );
    }
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [fg, bg] = [canvas[2 * y][x], canvas[2 * y + 1][x]];
      frame.put(corner.x + x, corner.y + y, fg === bg ? ' ' : '▀', { fg, bg });
    }
  }

  if (pitch < PITCH.shaped) return;

  /** Writes in the middle of a cell, on whatever is painted there. */
  const inscribe = (cell: Point, text: string, style: Style, bare = false): void => {
    const x = Math.round(cell.x * pitch) + Math.floor((pitch - 1 - textWidth(text)) / 2 + 0.5);
    const y = Math.ceil((Math.round(cell.y * pitch) + Math.floor((pitch - 4) / 2)) / 2);
    if (!bare || canvas[2 * y][x] === plain[2 * y][x])
      frame.write(corner.x + x, corner.y + y, text, { ...style, bg: canvas[2 * y + 1][x] });
  };
  tray.ground.forEach((row, y) =>
    row.forEach((ground, x) => {
      if (ground === MARKS.target || ground === MARKS.gate)
        inscribe({ x, y }, ground === MARKS.gate ? '░' : '☆', { fg: GROUND_INK }, true);
    }),
  );
  for (const tile of tiles) {
    const cells = cellsFromMiddle(tile);
    const note = noteOf(tile, pitch - 1);
    if (isGoal(tile)) cells.forEach((cell) => inscribe(cell, '★', { fg: 229 }));
    if (note !== '') inscribe(cells[0], note, INK);
  }
}

function cellsFromMiddle(tile: Tile): Point[] {
  const { cells, width, height } = formOf(tile.shape);
  const middle = { x: (width - 1) / 2, y: (height - 1) / 2 };
  return cells
    .toSorted((a, b) => distance(a, middle) - distance(b, middle))
    .map(({ x, y }) => ({ x: tile.x + x, y: tile.y + y }));
}

function noteOf({ selected, note = '' }: Tile, room: number): string {
  return selected && room > 2 ? `▸${note.slice(0, room - 2) || ' '}◂` : note.slice(0, room);
}

/** Without paint or without room, the board is its own notation: each piece is filled with its character. */
function spell(
  frame: Frame,
  corner: Point,
  pitch: number,
  tray: Tray,
  tiles: readonly Tile[],
): void {
  tray.ground.forEach((row, y) =>
    row.forEach((ground, x) => {
      const glyph = ground === MARKS.wall && !frame.ascii ? '░' : ground;
      frame.fill(areaOf(corner, pitch, { x, y }), { fg: GROUND_INK, bg: GROUND[ground] }, glyph);
    }),
  );
  const seam = pitch < PITCH.shaped ? { width: 0, height: 0 } : { width: 1, height: 2 };
  for (const tile of tiles) {
    const style = {
      fg: 254,
      bg: lacquerOf(tile, tiles, pitch),
      bold: isGoal(tile),
      inverse: tile.selected,
    };
    const glyph = glyphWidth(tile.label) === 1 ? tile.label : '=';
    const origin = areaOf(corner, pitch, tile);
    for (const { x, y } of pixelsOf(tile, pitch, seam))
      frame.write(
        origin.x + x,
        origin.y + (y >> 1),
        pitch < PITCH.shaped && x % 2 === 1 ? ' ' : glyph,
        style,
      );
    const { x, y } = areaOf(corner, pitch, cellsFromMiddle(tile)[0]);
    frame.write(x + 1, y, (tile.note ?? '').slice(0, Math.max(1, pitch - 2)), {
      ...style,
      ...INK,
      inverse: !tile.selected,
    });
  }
}
