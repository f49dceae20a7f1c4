import { type Direction, DIRECTIONS, samePoint, step } from '../../core/geometry';
import type { Board, Piece, Position, Slide } from '../types';
import { fits } from './board';
import { keepsToLane } from './rush-hour';

export const LETTERS: Readonly<Record<Direction, string>> = {
  up: 'U',
  right: 'R',
  down: 'D',
  left: 'L',
};

export function directionsOf(path: string): Direction[] {
  return [...path].flatMap((letter) => DIRECTIONS.filter((way) => LETTERS[way] === letter));
}

export function afterStep(
  position: Position,
  piece: Piece,
  direction: Direction,
): Piece | undefined {
  const moved = { ...piece, ...step(piece, direction) };
  return keepsToLane(piece.shape, direction) && fits(position, moved) ? moved : undefined;
}

export function canMove(position: Position, piece: Piece): boolean {
  return DIRECTIONS.some((direction) => afterStep(position, piece, direction));
}

/** The board after a slide, or nothing if any step of it is blocked. */
export function afterSlide(position: Position, { piece: label, path }: Slide): Board | undefined {
  const { board } = position;
  const index = board.findIndex((piece) => piece.label === label);
  let piece: Piece | undefined = board[index];
  for (const direction of directionsOf(path)) piece &&= afterStep(position, piece, direction);
  return piece && board.with(index, piece);
}

/** Every place a piece can slide to, nearest first, starting with where it is. */
export function destinations(position: Position, piece: Piece): { at: Piece; path: string }[] {
  const found = [{ at: piece, path: '' }];
  for (const { at, path } of found) {
    for (const direction of DIRECTIONS) {
      const next = afterStep(position, at, direction);
      if (next && !found.some((known) => samePoint(known.at, next))) {
        found.push({ at: next, path: path + LETTERS[direction] });
      }
    }
  }
  return found;
}
