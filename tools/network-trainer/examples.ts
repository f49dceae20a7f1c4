// Turns games into examples, laid out as kernel/layout.ts says.
import { NO_POINT, PROVEN, SCORE_UNIT } from '../../src/gomoku/engine/kernel/codes';
import { type Cell, type Position, RULES } from '../../src/gomoku/types';
import { startTrainerKernel } from './compile';
import { CERTAIN } from './kernel/layout';

/** A game that the engine played against itself. */
export interface Game extends Position {
  /** For each move that was searched: the best move and its score. */
  readonly verdicts: ([best: number, score: number] | null)[];
  /** Black's: 1, 0.5 or 0. */
  readonly result: number;
}

/** The mover's chance before each move, by TD(λ): its own search's, mixed with those of the searches after it. */
function chancesIn({ moves, verdicts }: Game, lambda: number): number[] {
  const chances: number[] = [];
  let later: number | undefined;
  for (let index = moves.length - 1; index >= 0; index--) {
    const verdict = verdicts[index];
    later = later === undefined ? undefined : 1 - later;
    if (!verdict) continue;
    const [best, score] = verdict;
    const own = 1 / (1 + Math.exp(-score / SCORE_UNIT));
    const followed = best === moves[index] && Math.abs(score) < PROVEN;
    chances[index] = later = followed ? own + lambda * ((later ?? own) - own) : own;
  }
  return chances;
}

/** What kernel/examples.ts exports. */
interface Board {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly EXAMPLE: { readonly value: number };
  prepare(size: number, rule: number): void;
  play(point: number): void;
  undo(): void;
  certainResult(): number;
  describe(chance: number, best: number): number;
}

const boards = new Map<string, Board>();

function boardFor({ size, rule }: Position): Board {
  let board = boards.get(size + rule);
  if (!board) {
    boards.set(size + rule, (board = startTrainerKernel<Board>('examples')));
    board.prepare(size, RULES.indexOf(rule));
  }
  return board;
}

/** Gives an example for each move that was searched. The next one overwrites it. */
export function forEachExample(
  game: Game,
  lambda: number,
  take: (example: Uint16Array) => void,
): void {
  const { size, moves, verdicts } = game;
  const board = boardFor(game);
  const words = new Uint16Array(board.memory.buffer, board.EXAMPLE.value);
  const pointOf = (cell: Cell): number => 32 * Math.floor(cell / size) + (cell % size);
  const chances = chancesIn(game, lambda);
  moves.forEach((cell, index) => {
    const verdict = verdicts[index];
    // The search never asks about a certain result. In a lost position, no move is best.
    if (verdict && board.certainResult() === 0) {
      const best = verdict[1] > -PROVEN ? pointOf(verdict[0]) : NO_POINT;
      take(words.subarray(0, board.describe(Math.round(chances[index] * CERTAIN), best)));
    }
    board.play(pointOf(cell));
  });
  moves.forEach(() => board.undo());
}

/** Examples end to end in one array, which grows as it must. */
export class ExampleStore {
  private words = new Uint16Array(2 ** 20);
  private starts = [0];

  get count(): number {
    return this.starts.length - 1;
  }

  add(example: Uint16Array): void {
    const start = this.starts[this.count];
    if (start + example.length > this.words.length) {
      const larger = new Uint16Array(2 * this.words.length);
      larger.set(this.words);
      this.words = larger;
    }
    this.words.set(example, start);
    this.starts.push(start + example.length);
  }

  at(index: number): Uint16Array {
    return this.words.subarray(this.starts[index], this.starts[index + 1]);
  }

  clear(): void {
    this.starts = [0];
  }
}
