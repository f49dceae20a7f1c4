// Turns a record's written moves into cells, and words the errors that name a move by its number.
import { InputError, quote } from '../../core/errors';
import type { Point } from '../../core/geometry';
import { message, t } from '../../core/language';
import { cellAt, nameOf } from '../rules/board';
import type { Objection } from '../rules/remarks';
import type { Cell, Position } from '../types';

const ILLEGAL_MOVES: Readonly<Record<Objection, string>> = {
  'off-board': message`Move {0}, {1}, is off the board.`,
  taken: message`Move {0}, {1}, is already taken.`,
  'after-end': message`Move {0}, {1}, comes after the end of the game.`,
  overline: message`Move {0}, {1}, is forbidden to black (overline).`,
  'double four': message`Move {0}, {1}, is forbidden to black (double four).`,
  'double three': message`Move {0}, {1}, is forbidden to black (double three).`,
};

export function illegalMoveWords(
  { moves, size }: Position,
  index: number,
  cause: Objection,
): string {
  return t(ILLEGAL_MOVES[cause], index + 1, nameOf(moves[index], size));
}

export function notAPoint(index: number, text: string): InputError {
  return new InputError(t`Move ${index + 1}, ${quote(text)}, is not a point such as h8.`);
}

/** The cell of a written move, which must be on the board. */
export function cellOfMove(point: Point, size: number, index: number, text: string): Cell {
  const cell = cellAt(point, size);
  if (cell !== undefined) return cell;
  throw new InputError(
    t`Move ${index + 1}, ${text.slice(0, 12)}, is off the board (${size}x${size}).`,
  );
}

/** The cell of a move such as `h8`. */
export function cellOfName(name: string, size: number, index: number): Cell {
  const point = { x: (name.charCodeAt(0) | 32) - 97, y: size - Number(name.slice(1)) };
  return cellOfMove(point, size, index, name);
}
