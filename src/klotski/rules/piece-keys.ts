// Which key selects which piece. The controller and the view both go by this, so they cannot disagree.
import { PIECE_KEYS, PIECE_LETTERS } from '../content/pieces';
import type { Board, Piece, Position, Ui } from '../types';
import { canMove } from './slide';
import { isWalled } from './tray';

/** Gives the pieces by their letters while those are shown, and otherwise by their digits. */
export function pieceKeys(
  position: Position,
  { countsMovable, letterPage }: Ui,
): Map<string, Piece> {
  if (letterPage !== undefined) {
    const inReadingOrder = movablePieces(position).toSorted((a, b) => a.y - b.y || a.x - b.x);
    return paired(PIECE_LETTERS, inReadingOrder.slice(letterPage * PIECE_LETTERS.length));
  }
  const skipsBlocked = countsMovable && isWalled(position.puzzle);
  return paired(PIECE_KEYS, skipsBlocked ? movablePieces(position) : position.board);
}

/** How many alphabets it takes to give a letter to every piece that can move. */
export function letterPages(position: Position): number {
  return Math.ceil(movablePieces(position).length / PIECE_LETTERS.length);
}

function movablePieces(position: Position): Board {
  return position.board.filter((piece) => canMove(position, piece));
}

function paired(keys: readonly string[], pieces: Board): Map<string, Piece> {
  return new Map(pieces.slice(0, keys.length).map((piece, index) => [keys[index], piece]));
}
