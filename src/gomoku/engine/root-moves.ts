// Lists the moves that a search starts from. Deeper in the tree, the kernel lists its own.
import type { Cell } from '../types';
import type { Grid } from './grid';
import { type Kernel, wordsAt } from './kernel';
import { POINT_BITS, POINT_COUNT, Pressure, Threat } from './kernel/codes';

export interface RootMove {
  readonly point: number;
  /** How far the move's ordering score falls short of the likeliest move's. */
  readonly gap: number;
  readonly bias: number;
  score: number;
}

export interface MoveChoice {
  /** Makes every claimed win a proof, and gives a forced move a score too, at some cost in speed. */
  readonly thorough?: boolean;
  /** An amount that is added to a move's score, to vary the play. */
  readonly bias?: (cell: Cell) => number;
  /** Moves to leave out, so as to find the next best. */
  readonly without?: readonly Cell[];
  /** Tries only so many of the likeliest moves, which suits a search of very few nodes. */
  readonly mostMoves?: number;
}

interface Board {
  readonly grid: Grid;
  readonly kernel: Kernel;
}

/** The kernel packs a move into one number, with its ordering score above its point. */
type PackedMove = number;

function pointIn(move: PackedMove): number {
  return move & (POINT_COUNT - 1);
}

function scoreIn(move: PackedMove): number {
  return move >> POINT_BITS;
}

/** The legal moves worth searching, likeliest first. If every forced reply is forbidden, it lists the others. */
export function rootMoves(
  board: Board,
  { bias, thorough, without = [], mostMoves }: MoveChoice = {},
): RootMove[] {
  const { grid, kernel } = board;
  let moves: PackedMove[];
  if (grid.stoneCount === 0) moves = [grid.recent(1)];
  else if (grid.count(grid.turn, Threat.Five) > 0) moves = [grid.find(grid.turn, Threat.Five)];
  else moves = nearMoves(board, grid.pressure());
  const unforced =
    grid.stoneCount > 0 && grid.certainResult() === 0 && grid.pressure() === Pressure.None;
  if (moves.length === 0) moves = nearMoves(board, Pressure.None);
  if (moves.length === 0 || (thorough && unforced)) moves.push(...distantMoves(board));

  if (without.length > 0) moves = remainingMoves(board, moves, without);

  const estimate = kernel.estimate();
  return moves.slice(0, mostMoves).map((move) => ({
    point: pointIn(move),
    gap: Math.max(0, scoreIn(moves[0]) - scoreIn(move)),
    bias: bias?.(grid.cellOf(pointIn(move))) ?? 0,
    score: estimate,
  }));
}

/** The legal points near the stones, whatever is threatened. */
export function plausiblePoints(board: Board): number[] {
  const near = nearMoves(board, Pressure.None).map(pointIn);
  return near.length > 0 ? near : rootMoves(board).map(({ point }) => point);
}

/** Gives the first of these groups that has a move left: fives, blocks of a five, the likely moves, and all moves. */
function remainingMoves(
  board: Board,
  likely: readonly PackedMove[],
  without: readonly Cell[],
): PackedMove[] {
  const { grid } = board;
  const isLeft = (move: PackedMove): boolean => !without.includes(grid.cellOf(pointIn(move)));
  const all = [...nearMoves(board, Pressure.None), ...distantMoves(board)];
  const fives = [grid.turn, 1 - grid.turn].map((colour) =>
    all.filter((move) => grid.threat(pointIn(move), colour) === Threat.Five),
  );
  const groups = [...fives, likely, all].map((group) => group.filter(isLeft));
  return groups.find((group) => group.length > 0) ?? [];
}

function nearMoves(board: Board, pressure: Pressure): PackedMove[] {
  board.kernel.generate(pressure);
  return takeLegalMoves(board);
}

function distantMoves(board: Board): PackedMove[] {
  board.kernel.generateDistant();
  return takeLegalMoves(board);
}

/** Empties the kernel's list of moves, and returns the legal ones, likeliest first. */
function takeLegalMoves({ grid, kernel }: Board): PackedMove[] {
  const listed = [...wordsAt(kernel, kernel.MOVES, kernel.movesEnd.value)];
  kernel.dropMovesFrom(0);
  return listed.filter((move) => !grid.isForbidden(pointIn(move), grid.turn)).sort((a, b) => b - a);
}
