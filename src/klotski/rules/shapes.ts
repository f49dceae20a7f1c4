import type { Point, Size } from '../../core/geometry';
import { type ClassicShape, type Shape, SHAPES } from '../content/pieces';
import type { Piece } from '../types';
import { cached } from './cached';

/** A shape's bounding box, and its cells counted from the box's top-left corner. */
interface Outline extends Size {
  readonly cells: readonly Point[];
}

const MOST_CACHED = 1000;

export const outlineOf = cached(MOST_CACHED, (shape: Shape) => outlineOfRows(rowsOf(shape)));

function rowsOf(shape: Shape): string[] {
  if (!Object.hasOwn(SHAPES, shape)) return shape.split('/');
  const { width, height } = SHAPES[shape as ClassicShape];
  return Array<string>(height).fill('x'.repeat(width));
}

function outlineOfRows(rows: readonly string[]): Outline {
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell !== ' ' ? [{ x, y }] : [])),
  );
  return { width: rows[0].length, height: rows.length, cells };
}

export function cellsOf({ x, y, shape }: Omit<Piece, 'label'>): Point[] {
  return outlineOf(shape).cells.map((cell) => ({ x: x + cell.x, y: y + cell.y }));
}

/** The piece that covers exactly these cells. */
export function pieceCovering(label: string, cells: readonly Point[]): Piece {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const rows = Array.from({ length: Math.max(...ys) - y + 1 }, () =>
    Array<string>(Math.max(...xs) - x + 1).fill(' '),
  );
  for (const cell of cells) rows[cell.y - y][cell.x - x] = 'x';
  return { label, shape: rows.map((row) => row.join('')).join('/') as Shape, x, y };
}
