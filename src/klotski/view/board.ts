import type { Frame } from '../../core/draw/frame';
import { drawLine, rowOf } from '../../core/draw/lines';
import type { Style } from '../../core/draw/palette';
import { drawBorder } from '../../core/draw/panel';
import { centred, inset, type Point, type Rect, type Size } from '../../core/geometry';
import { t } from '../../core/language';
import { textWidth } from '../../core/text';
import { type Character, SOLDIER } from '../content/characters';
import { BOARD, GOAL, SHAPES } from '../content/pieces';
import { isGoalPiece } from '../rules/board';
import { characterOf } from '../rules/generals';
import { outlineOf } from '../rules/shapes';
import type { Tray } from '../rules/tray';
import type { Board, NameStyle, Piece } from '../types';
import { type Script, usualScript } from './words';

/** A piece as it is drawn. Its place may lie between cells. */
export interface Tile extends Piece {
  readonly selected?: boolean;
  /** Written under the name: its key, or a hint. */
  readonly note?: string;
  /** True while the notes are letters to be typed, for which a piece's own letter must not be mistaken. */
  readonly hidesLabel?: boolean;
}

export interface BoardPicture {
  readonly tiles: readonly Tile[];
  readonly generals: Readonly<Record<string, string>>;
  readonly names: NameStyle;
  readonly cursor?: Point;
  /** The classic board has no tray here. */
  readonly tray?: Tray;
  /** The pieces as they began, if they may have moved since. */
  readonly start?: Board;
}

/** A piece's colour, its colour when selected, and the colour of its name. */
type PieceColours = readonly [number, number, number];

const PIECE_COLOURS = new Map<string, PieceColours>([
  ['曹操', [124, 160, 229]],
  ['关羽', [22, 28, 194]],
  ['张飞', [54, 92, 225]],
  ['马超', [240, 244, 231]],
  ['黄忠', [94, 130, 230]],
  ['赵云', [24, 32, 195]],
  ['卒', [137, 222, 233]],
]);
const PLAIN_COLOURS: PieceColours = [60, 97, 231];
const TRAY = 235;
const RIM: Style = { fg: 137, bg: TRAY };

/** The largest cell for which the board and its rim fit. A cell is about square on the screen. */
export function cellSizeWithin({ width, height }: Size): Size {
  const rows = Math.max(2, Math.floor((height - 2) / BOARD.height));
  const columns = Math.min(2 * rows + 2, 2 * Math.floor((width - 2) / BOARD.width / 2));
  return { width: columns, height: Math.min(rows, Math.floor(columns / 2)) };
}

export function boardSize(cell: Size): Size {
  return { width: BOARD.width * cell.width + 2, height: BOARD.height * cell.height + 2 };
}

export function drawBoard(frame: Frame, corner: Point, cell: Size, picture: BoardPicture): void {
  const tray = { x: corner.x, y: corner.y, ...boardSize(cell) };
  const place = ({ x, y }: Point, { width, height }: Size): Rect => ({
    x: tray.x + 1 + Math.round(x * cell.width),
    y: tray.y + 1 + Math.round(y * cell.height),
    width: width * cell.width,
    height: height * cell.height,
  });

  frame.fill(tray, { bg: TRAY });
  drawBorder(frame, tray, RIM, 'double');
  const gate = { ...place(GOAL, SHAPES.king), y: tray.y + tray.height - 1, height: 1 };
  frame.fill(gate, RIM);
  drawLine(frame, gate, [[`▼ ${t`board::exit`} ▼`, RIM]], 'centre');

  for (const tile of picture.tiles) {
    const character = characterOf(tile, picture.generals);
    frame.clipped(tray, () =>
      drawTile(frame, place(tile, outlineOf(tile.shape)), tile, character, picture.names),
    );
  }
  if (picture.cursor) drawCorners(frame, place(picture.cursor, SHAPES.soldier));
  const { x, y } = place(focusOf(picture), SHAPES.soldier);
  frame.moveCursor({ x: x + (cell.width >> 1), y: y + (cell.height >> 1) });
}

/** The cell that the player is attending to: an editor's cursor, the selected piece, or else the goal piece. */
export function focusOf({ cursor, tiles }: BoardPicture): Point {
  const piece = tiles.find(({ selected }) => selected) ?? tiles.find(isGoalPiece);
  const [first] = piece ? outlineOf(piece.shape).cells : [];
  return cursor ?? (piece ? { x: piece.x + first.x, y: piece.y + first.y } : { x: 0, y: 0 });
}

/** Lets the mouse find the board's cells. */
export function targetCells(frame: Frame, corner: Point, cell: Size): void {
  for (let y = 0; y < BOARD.height; y++) {
    for (let x = 0; x < BOARD.width; x++) {
      const area = { x: corner.x + 1 + x * cell.width, y: corner.y + 1 + y * cell.height, ...cell };
      frame.setTarget(area, { cell: { x, y } });
    }
  }
}

function drawCorners(frame: Frame, { x, y, width, height }: Rect): void {
  const style: Style = { fg: 'bright', bg: TRAY, bold: true };
  frame.put(x, y, '╔', style);
  frame.put(x + width - 1, y, '╗', style);
  frame.put(x, y + height - 1, '╚', style);
  frame.put(x + width - 1, y + height - 1, '╝', style);
}

function drawTile(
  frame: Frame,
  area: Rect,
  tile: Tile,
  character: Character,
  names: NameStyle,
): void {
  const [resting, lit, ink] = PIECE_COLOURS.get(character.chinese) ?? PLAIN_COLOURS;
  const colour = tile.selected ? lit : resting;
  const face = inset(area, 1);
  // Inverse keeps a piece solid where there is no colour.
  const painted: Style = { fg: colour, bg: ink, inverse: true, bold: false };
  if (frame.ascii) {
    frame.fill(area, { bg: colour });
    drawBorder(frame, area, { fg: ink }, tile.selected ? 'double' : 'single');
  } else {
    frame.fill({ ...face, y: area.y, height: 1 }, { fg: colour, bg: TRAY }, '▄');
    frame.fill({ ...face, y: face.y + face.height, height: 1 }, { fg: colour, bg: TRAY }, '▀');
    frame.fill(face, painted);
  }

  const style: Style = frame.ascii ? { fg: ink, bold: true } : painted;
  const mark = tile.selected && !frame.ascii ? `▸${tile.note ?? ' '}◂` : (tile.note ?? '');
  const name = nameLines(character, tile, scriptFor(frame, names), {
    ...face,
    height: Math.max(1, face.height - 1),
  });
  const lines = face.height > 1 ? [...name, mark] : [mark && tile.note ? mark : (name.at(0) ?? '')];
  const block = centred(
    { ...face, y: face.y + ((face.height - lines.length) % 2) },
    { width: face.width, height: lines.length },
  );
  lines.forEach((line, y) => drawLine(frame, rowOf(block, y), [[line, style]], 'centre'));
}

export function scriptFor({ ascii, language }: Frame, names: NameStyle): Script {
  if (ascii) return 'latin';
  if (names !== 'auto') return names;
  return language === 'zh' || usualScript() === 'chinese' ? 'chinese' : 'both';
}

/** The longest form of a name that fits on its piece. */
function nameLines(
  { chinese, latin }: Character,
  { shape }: Piece,
  script: Script,
  room: Size,
): string[] {
  const words = latin.split(' ');
  const native =
    shape === 'upright' ? [...chinese] : [[...chinese].join(shape === 'king' ? '  ' : '')];
  const choices = {
    both:
      chinese === SOLDIER.chinese
        ? [native]
        : [
            [...native, ...(shape === 'upright' ? words : [latin])],
            [`${chinese} ${latin}`],
            native,
          ],
    chinese: [native, [chinese]],
    latin: [shape === 'upright' ? words : [latin], words, [words[0]], [latin.slice(0, 4)]],
  }[script];
  const fitting = choices.find(
    (lines) => lines.length <= room.height && lines.every((line) => textWidth(line) <= room.width),
  );
  return fitting ?? [];
}
