import { contains, overlapOf, type Point, type Rect, type Size, within } from '../geometry';
import type { Preset } from '../input/key-presets';
import { glyphsOf, glyphWidth } from '../text';
import { asciiGlyph } from './ascii';
import type { Color, Style } from './palette';

/** What the mouse finds on a screen cell: a cell of the board, or a button that types keys. */
export type Target = { readonly cell: Point } | { readonly keys: readonly string[] };

/** An entry of the hint line. */
export interface Hint {
  readonly label: string;
  readonly text: string;
  /** What a click on the hint types. */
  readonly keys: readonly string[];
  /** The keys to choose from, where a click cannot say which one is meant. */
  readonly choices?: readonly string[];
}

/** A cell is never changed, so one can stand in many places, and in the next frame too. */
export interface Cell extends Required<Style> {
  /** Empty in the right half of a wide glyph. */
  readonly glyph: string;
}

/** `shift` turns a place on the screen into one on a board, whose cells are `scale` columns wide. */
type Zone = Target | { readonly shift: Point; readonly scale: number } | undefined;

const BLANK = cellOf(' ', {}, 'background');

/** `ground` is the background to use if the style names none. */
export function cellOf(glyph: string, style: Style, ground: Color): Cell {
  const { fg = 'text', bg = ground, bold = false, dim = false, inverse = false } = style;
  return { glyph, fg, bg, bold, dim, inverse };
}

function changed({ glyph, bold, dim, inverse }: Cell, fg: Color, bg: Color, shown = glyph): Cell {
  return { glyph: shown, fg, bg, bold, dim, inverse };
}

/** What a screen can show. */
export interface Display extends Size {
  readonly ascii: boolean;
  readonly color?: boolean;
  /** If this is false, a 24-bit colour is shown as the nearest of 256. */
  readonly trueColor?: boolean;
  /** The locale's language, such as `zh`. */
  readonly language?: string;
  readonly keys?: Preset;
}

/** One picture of the screen. Whatever is drawn outside it is dropped. */
export class Frame implements Display {
  readonly width: number;
  readonly height: number;
  readonly ascii: boolean;
  readonly color: boolean;
  readonly trueColor: boolean;
  readonly language: string | undefined;
  readonly keys: Preset;
  readonly rows: readonly (readonly Cell[])[];
  /** Whether to draw buttons. It is false where a game's own keys do not work, as in a replay. */
  buttons = true;
  /** Where the terminal's own cursor is left. It is hidden, but screen readers, braille displays and input methods follow it. */
  cursor: Point | undefined;
  /** The hint line, with whatever did not fit on it. A touch screen shows these as buttons. */
  hints: readonly Hint[] = [];
  /** A board whose cells are small for a finger: where it is, and the least window that shows all of it. */
  board: { readonly area: Rect; readonly window: Size } | undefined;
  private isCursorPinned = false;
  private clip: Rect | undefined;
  private readonly cells: Cell[][];
  /** Where areas overlap, the mouse finds the one that was added last. */
  private readonly zones: { readonly area: Rect; readonly zone: Zone }[] = [];

  constructor({
    width,
    height,
    ascii,
    color = false,
    trueColor = false,
    language,
    keys = 'wasd',
  }: Display) {
    this.width = width;
    this.height = height;
    this.ascii = ascii;
    this.color = color;
    this.trueColor = trueColor;
    this.language = language;
    this.keys = keys;
    const blank = new Array<Cell>(width).fill(BLANK);
    this.rows = this.cells = [];
    for (let y = 0; y < height; y++) this.cells.push(blank.slice());
  }

  /** Everything above the line of key hints. */
  get body(): Rect {
    return { x: 0, y: 0, width: this.width, height: this.height - 1 };
  }

  /** Draws one glyph that the program chose. Users' text goes through `write`. */
  put(x: number, y: number, glyph: string, style: Style = {}): void {
    this.putAll(x, y, [glyph], style);
  }

  /** A faster `put`, for a finished cell. Neither it nor the cell that it replaces may be wide. */
  place(x: number, y: number, cell: Cell): void {
    if (this.shows(x, y)) this.cells[y][x] = cell;
  }

  /** Changes a cell's colours, and nothing else. */
  tint(x: number, y: number, bg: Color, fg = this.cells[y][x].fg): void {
    this.cells[y][x] = changed(this.cells[y][x], fg, bg);
  }

  /** Draws any text, without its control characters, and returns the column after it. */
  write(x: number, y: number, text: string, style: Style = {}): number {
    return this.putAll(x, y, glyphsOf(text), style);
  }

  /** Covers an area with a narrow glyph, hiding it from the mouse too. */
  fill(area: Rect, style: Style, glyph = ' '): void {
    this.setTarget(area, undefined);
    this.cover(area, style, glyph);
  }

  /** The same, but the mouse still finds what was there. */
  cover(area: Rect, style: Style, glyph = ' '): void {
    const { x, y, width, height } = overlapOf(overlapOf(area, this.clip ?? area), {
      x: 0,
      y: 0,
      width: this.width,
      height: this.height,
    });
    if (width <= 0) return;
    const cell = cellOf(this.ascii ? asciiGlyph(glyph) : glyph, style, 'background');
    for (const row of this.cells.slice(y, y + Math.max(0, height))) {
      mendEdges(row, x, x + width);
      if (style.bg !== undefined) row.fill(cell, x, x + width);
      else
        for (let column = x; column < x + width; column++)
          row[column] = changed(cell, cell.fg, row[column].bg);
    }
  }

  /** Drops whatever `draw` puts outside an area. */
  clipped(area: Rect, draw: () => void): void {
    this.clip = area;
    draw();
    this.clip = undefined;
  }

  setTarget(area: Rect, zone: Zone): void {
    this.zones.push({ area, zone });
  }

  /** Makes an area a window on a board, with `origin` in its corner and `scale` columns to a cell. */
  setGrid(area: Rect, origin: Point, scale = 1): void {
    this.setTarget(area, { shift: { x: origin.x * scale - area.x, y: origin.y - area.y }, scale });
  }

  /** Puts the terminal's cursor on what the player is attending to. Whatever is drawn later can move it on. */
  moveCursor({ x, y }: Point): void {
    if (!this.isCursorPinned && within(this, { x, y })) this.cursor = { x, y };
  }

  /** The same, but only another pinning moves it on. It is for what has the keyboard, such as a text field. */
  pinCursor(at: Point): void {
    this.isCursorPinned = false;
    this.moveCursor(at);
    this.isCursorPinned = true;
  }

  /** Turns a cell into a cursor, whatever it shows. */
  highlight(at: Point): void {
    if (!within(this, at)) return;
    const row = this.cells[at.y];
    row[at.x] = { ...row[at.x], fg: 'accent', bg: 'background', dim: false, inverse: true };
  }

  targetAt(point: Point): Target | undefined {
    const zone = within(this, point)
      ? this.zones.findLast(({ area }) => contains(area, point))?.zone
      : undefined;
    if (!zone || !('shift' in zone)) return zone;
    return {
      cell: { x: Math.floor((point.x + zone.shift.x) / zone.scale), y: point.y + zone.shift.y },
    };
  }

  toText(): string {
    const lines = this.rows.map((row) => row.map((cell) => cell.glyph).join(''));
    return lines.map((line) => line.trimEnd()).join('\n');
  }

  /** Styles come in many shapes, which makes them slow to read, so one is read once for all the glyphs. */
  private putAll(x: number, y: number, glyphs: readonly string[], style: Style): number {
    const styled = cellOf('', style, 'background');
    const { bg } = style;
    const row = this.cells[y];
    for (const glyph of glyphs) {
      const width = glyphWidth(glyph);
      if (this.shows(x, y) && x + width <= this.width) {
        mendEdges(row, x, x + width);
        row[x] = changed(
          styled,
          styled.fg,
          bg ?? row[x].bg,
          this.ascii ? asciiGlyph(glyph) : glyph,
        );
        if (width === 2) row[x + 1] = changed(styled, styled.fg, bg ?? row[x + 1].bg);
      }
      x += width;
    }
    return x;
  }

  private shows(x: number, y: number): boolean {
    return (
      x >= 0 &&
      y >= 0 &&
      x < this.width &&
      y < this.height &&
      (!this.clip || contains(this.clip, { x, y }))
    );
  }
}

export function sameStyle(a: Cell, b: Cell): boolean {
  return (
    a.fg === b.fg &&
    a.bg === b.bg &&
    a.bold === b.bold &&
    a.dim === b.dim &&
    a.inverse === b.inverse
  );
}

/** Half of a wide glyph cannot be shown, so covering one half blanks the other. */
function mendEdges(row: Cell[], left: number, right: number): void {
  if (row[left].glyph === '')
    row[left - 1] = changed(row[left - 1], row[left - 1].fg, row[left - 1].bg, ' ');
  if (right < row.length && row[right].glyph === '')
    row[right] = changed(row[right], row[right].fg, row[right].bg, ' ');
}
