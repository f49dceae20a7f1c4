// Win-in-N puzzles, found in the engine's games against itself. Searches count nodes, not time, so a seed
// fixes the puzzle.
import { Random } from '../../../core/random';
import type { Seed } from '../../../core/seed';
import { slow } from '../../../core/slow-work';
import { Engine } from '../engine';
import { Pressure } from '../kernel/codes';
import { winnerOf } from '../../rules/referee';
import type { Cell, Position } from '../../types';

/** In the solver's own moves, the five included. */
export const PUZZLE_LENGTHS = { least: 2, usual: 4, most: 6 } as const;
export const PUZZLE_SIZES = { least: 11, usual: 15 } as const;

const NODES = { game: 500, proof: 40_000, defence: 120_000 };
const RANDOM_BIAS = 250;
/** Crowded boards are left out, since on them the difficulty is in spotting the lines rather than in reading ahead. */
const STONES = { fewest: 10, most: 48 };

/** The moves that lead to a position where the side to move can force five in `length` moves. */
export const makePuzzle = slow('makePuzzle', findPuzzle);

function findPuzzle(board: Omit<Position, 'moves'>, length: number, seed: Seed): Cell[] {
  const random = Random.stream(seed, 'puzzle', length);
  const player = new Engine(board.size, board.rule, 14);
  const bias = (): number => random.int(0, RANDOM_BIAS);
  const plies = 2 * length - 1;
  for (;;) {
    const moves: Cell[] = [];
    while (moves.length <= STONES.most && !winnerOf({ ...board, moves })) {
      const { best, winIn } = player.setMoves(moves).think({ nodes: NODES.game, bias });
      const promising =
        winIn === plies &&
        moves.length >= STONES.fewest &&
        player.grid.pressure() !== Pressure.Four;
      if (promising && provenWin({ ...board, moves }) === plies) return moves;
      if (best !== null) moves.push(best);
    }
  }
}

function provenWin({ size, rule, moves }: Position): number | null {
  return new Engine(size, rule, 16).setMoves(moves).think({ nodes: NODES.proof, thorough: true })
    .winIn;
}

/** The most stubborn reply, and how many moves the solver then needs, if the win is still proven. */
export function defend(
  { size, rule, moves }: Position,
  unwanted: () => boolean,
): { at: Cell; left: number | null } {
  const engine = new Engine(size, rule).setMoves(moves);
  const { best, winIn } = engine.think({ nodes: NODES.defence, thorough: true, unwanted });
  return { at: best ?? engine.bestMove({}), left: winIn !== null && winIn < 0 ? -winIn / 2 : null };
}

/** A puzzle played out to its five, against the most stubborn replies. */
export function solutionOf(start: Position, unwanted: () => boolean): Cell[] {
  const { size, rule } = start;
  // The search that proved the puzzle comes first, and its table then guides the rest.
  const engine = new Engine(size, rule, 16);
  const moves = [...start.moves];
  const end = moves.length + 2 * PUZZLE_LENGTHS.most;
  while (moves.length < end && !winnerOf({ size, rule, moves })) {
    const { best } = engine.setMoves(moves).think({ nodes: NODES.proof, thorough: true, unwanted });
    if (best === null) break;
    moves.push(best);
  }
  return moves.slice(start.moves.length);
}
