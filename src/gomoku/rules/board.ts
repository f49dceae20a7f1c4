import type { Point } from '../../core/geometry';
import { range } from '../../core/range';
import { type Cell, type Colour, COLOURS, PASS, type Position } from '../types';

export const SIZES = { least: 5, usual: 19, most: 26 } as const;

export function opposite(colour: Colour): Colour {
  return colour === 'black' ? 'white' : 'black';
}

/** The colour that makes the move with this index, counted from 0. */
export function colourOfMove({ setup }: Pick<Position, 'setup'>, index: number): Colour {
  return COLOURS[(index + (setup?.toMove === 'white' ? 1 : 0)) % 2];
}

export function colourToMove(position: Pick<Position, 'setup' | 'moves'>): Colour {
  return colourOfMove(position, position.moves.length);
}

/** Every stone on the board, the latest last. */
export function stonesOf(position: Position): (readonly [Cell, Colour])[] {
  const { setup, moves } = position;
  return [
    ...COLOURS.flatMap((colour) => setup?.[colour].map((cell) => [cell, colour] as const) ?? []),
    ...moves.map((cell, index) => [cell, colourOfMove(position, index)] as const),
  ].filter(([cell]) => cell !== PASS);
}

export function pointOf(cell: Cell, size: number): Point {
  return { x: cell % size, y: Math.floor(cell / size) };
}

export function cellAt({ x, y }: Point, size: number): Cell | undefined {
  return x >= 0 && y >= 0 && x < size && y < size ? y * size + x : undefined;
}

export function columnName(x: number): string {
  return String.fromCharCode(97 + x);
}

/** Columns are letters from the left, none skipped, and rows count from the bottom: `h8`. */
export function nameOf(cell: Cell, size: number): string {
  if (cell === PASS) return 'pass';
  const { x, y } = pointOf(cell, size);
  return columnName(x) + (size - y);
}

export function cellNamed(name: string, size: number): Cell | undefined {
  if (!/^[a-z]\d{1,3}$/i.test(name)) return undefined;
  return cellAt(
    { x: name.toLowerCase().charCodeAt(0) - 97, y: size - Number(name.slice(1)) },
    size,
  );
}

export const SYMMETRY_COUNT = 8;
export const SYMMETRIES: readonly number[] = range(0, SYMMETRY_COUNT - 1);

/** A symmetry is three bits: flip across, flip down, and then exchange the axes. */
export function turnedCell(cell: Cell, size: number, symmetry: number): Cell {
  const { x, y } = pointOf(cell, size);
  const [across, down] = [symmetry & 1 ? size - 1 - x : x, symmetry & 2 ? size - 1 - y : y];
  return symmetry & 4 ? across * size + down : down * size + across;
}

/** The eight ways to rotate and mirror a board. */
export function symmetries(size: number): ((cell: Cell) => Cell)[] {
  return SYMMETRIES.map((symmetry) => (cell) => turnedCell(cell, size, symmetry));
}

/** Once x and y are exchanged, a horizontal flip acts as a vertical one, and the other way round. */
function flipsAfter(exchange: number, flips: number): number {
  return exchange & 4 ? ((flips & 1) << 1) | ((flips & 2) >> 1) : flips & 3;
}

export function inverseOf(symmetry: number): number {
  return (symmetry & 4) | flipsAfter(symmetry, symmetry);
}

/** The one symmetry that does what two do in turn. */
export function combined(first: number, second: number): number {
  return first ^ (second & 4) ^ flipsAfter(first, second);
}

/** The symmetries that leave a position's stones as they are. The first is 0, which moves nothing. */
export function symmetriesOf(position: Position): number[] {
  const [stones, board] = [stonesOf(position), new Stones(position)];
  return SYMMETRIES.filter((symmetry) =>
    stones.every(
      ([cell, colour]) => board.at(turnedCell(cell, position.size, symmetry)) === colour,
    ),
  );
}

/** Gives the points that are the same move as a given one, by the position's own symmetry. */
export function alikeCells(position: Position): (cell: Cell) => Cell[] {
  const fitting = symmetriesOf(position);
  return (cell) => fitting.map((symmetry) => turnedCell(cell, position.size, symmetry));
}

/** The four ways in which a line can run. */
export const AXES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
];

/** The stones on a board, for looking along lines and for trying moves out. */
export class Stones {
  private readonly colours: (Colour | undefined)[];
  readonly size: number;

  constructor(position: Position) {
    const { size, setup, moves } = position;
    this.size = size;
    this.colours = new Array<Colour | undefined>(size * size);
    for (const colour of COLOURS) setup?.[colour].forEach((cell) => this.put(cell, colour));
    moves.forEach((cell, index) => this.put(cell, colourOfMove(position, index)));
  }

  put(cell: Cell, colour: Colour | undefined): void {
    if (cell !== PASS) this.colours[cell] = colour;
  }

  at(cell: Cell): Colour | undefined {
    return this.colours[cell];
  }

  cellsOf(colour: Colour | undefined): Cell[] {
    return [...this.colours.keys()].filter((cell) => this.colours[cell] === colour);
  }

  emptyCells(): Cell[] {
    return this.cellsOf(undefined);
  }

  /** Asks a question of the board as it would be with one more stone. */
  withStone<T>(cell: Cell, colour: Colour, ask: () => T): T {
    this.colours[cell] = colour;
    const answer = ask();
    this.colours[cell] = undefined;
    return answer;
  }

  along(cell: Cell, axis: Point, steps: number): Cell | undefined {
    const { x, y } = pointOf(cell, this.size);
    return cellAt({ x: x + axis.x * steps, y: y + axis.y * steps }, this.size);
  }

  /** How many stones like the one at `cell` follow it without a break, forwards or backwards along an axis. */
  reach(cell: Cell, axis: Point, sense: 1 | -1): number {
    for (let steps = 0; ; steps++) {
      const next = this.along(cell, axis, sense * (steps + 1));
      if (next === undefined || this.colours[next] !== this.colours[cell]) return steps;
    }
  }

  /** The length of the unbroken row through a stone. */
  run(cell: Cell, axis: Point): number {
    return this.reach(cell, axis, -1) + 1 + this.reach(cell, axis, 1);
  }
}
