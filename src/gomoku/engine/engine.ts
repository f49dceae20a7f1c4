import { colourToMove, stonesOf } from '../rules/board';
import { type Cell, COLOURS, type Position, type Rule } from '../types';
import { Grid } from './grid';
import { ENTRY_BYTES, hashTable } from './hash-table';
import { type Kernel, startKernel, wordsAt } from './kernel';
import {
  INFINITE,
  MOST_PLIES,
  NO_POINT,
  PLY,
  POINT_BITS,
  POINT_COUNT,
  Pressure,
  PROVEN,
  Setting,
  Threat,
} from './kernel/codes';
import { type Model, SMALL_MODEL } from './model';
import type { Pruning } from './pruning';
import { winIn } from './score';

export interface Limits {
  readonly ms?: number;
  readonly nodes?: number;
  readonly depth?: number;
  /** Heeded by a `StrongEngine`. `nodes` then limits only the first. */
  readonly threads?: number;
  readonly unwanted?: () => boolean;
  /** Makes every claimed win a proof, and gives a forced move a score too, at some cost in speed. */
  readonly thorough?: boolean;
  /** A liking for a move, added to its score. */
  readonly bias?: (cell: Cell) => number;
  /** Moves to leave out, so as to find the next best. */
  readonly without?: readonly Cell[];
}

export interface Analysis {
  /** Null only when there is no legal move. */
  readonly best: Cell | null;
  /** For the side to move. */
  readonly score: number;
  readonly winIn: number | null;
  readonly depth: number;
  readonly nodes: number;
  readonly line: readonly Cell[];
}

/** Black is 0 and white is 1. */
export type Stone = readonly [cell: Cell, colour: number];

interface RootMove {
  readonly point: number;
  /** How far its score for move order falls short of the best. */
  readonly gap: number;
  readonly bias: number;
  score: number;
}

/** The depth that a search by threats alone has finished, the nodes that it has taken, and those it may take for each of the main search's. */
interface ThreatSearch {
  depth: number;
  nodes: number;
  readonly share: number;
}

const USUAL_HASH_BITS = 18;
const ASPIRATION = 60;
/** Deeper searches after a proof, which mostly find a shorter one. */
const PLIES_AFTER_PROOF = 4;

function pointIn(move: number): number {
  return move & (POINT_COUNT - 1);
}

function scoreIn(move: number): number {
  return move >> POINT_BITS;
}

/** Finds moves on one size of board under one rule. It remembers its searches from move to move. */
export class Engine {
  readonly grid: Grid;
  readonly kernel: Kernel;
  private shouldStop: (nodes: number) => boolean = () => false;
  /** What was last set up. The colours need not alternate. */
  protected stones: readonly Stone[] = [];

  /** `hash` is the table itself, or the bits of its index. */
  constructor(
    size: number,
    rule: Rule,
    hash: number | SharedArrayBuffer = USUAL_HASH_BITS,
    public model: Model = SMALL_MODEL,
  ) {
    const table = hashTable(
      typeof hash === 'number' ? new ArrayBuffer(ENTRY_BYTES * 2 ** hash) : hash,
    );
    this.kernel = startKernel(
      size,
      rule,
      { ...table, shouldStop: (nodes) => this.shouldStop(nodes) },
      model.network,
    );
    this.grid = new Grid(this.kernel, size);
  }

  /** Sets up the position after moves made in turn, black first. */
  setMoves(moves: readonly Cell[]): this {
    return this.setStones(
      moves.map((cell, index) => [cell, index % 2]),
      moves.length % 2,
    );
  }

  setPosition(position: Position): this {
    return this.setStones(
      stonesOf(position).map(([cell, colour]) => [cell, COLOURS.indexOf(colour)]),
      COLOURS.indexOf(colourToMove(position)),
    );
  }

  /** Sets up any stones, with any colour to move. */
  setStones(stones: readonly Stone[], turn: number): this {
    const { grid } = this;
    const giveTurn = (colour: number): void => void (grid.turn !== colour && grid.pass());
    for (const [, colour] of this.stones.toReversed()) {
      giveTurn(1 - colour);
      grid.undo();
    }
    this.stones = stones;
    for (const [cell, colour] of stones) {
      giveTurn(colour);
      grid.play(grid.pointOf(cell));
    }
    giveTurn(turn);
    return this;
  }

  think(limits: Limits): Analysis {
    const { grid, kernel, model } = this;
    const {
      ms = Infinity,
      nodes = Infinity,
      depth: deepest = MOST_PLIES,
      thorough = false,
    } = limits;
    const deadline = performance.now() + ms;
    this.shouldStop = (count): boolean =>
      count >= nodes || performance.now() >= deadline || (limits.unwanted?.() ?? false);
    const pruning = thorough ? model.thoroughPruning : model.pruning;
    this.prune(pruning);
    kernel.begin(thorough);

    const moves = this.rootMoves(limits);
    if (moves.length === 0)
      return { best: null, score: 0, winIn: null, depth: 0, nodes: 0, line: [] };
    const wins = grid.threat(moves[0].point, grid.turn) === Threat.Five;
    const lost =
      grid.certainResult() < 0 ||
      (grid.pressure() === Pressure.Four &&
        grid.threat(moves[0].point, 1 - grid.turn) !== Threat.Five);
    let depth = 0;
    if (wins || lost) {
      moves[0].score = kernel.scoreOfResult(wins ? 1 : -2, 0);
    } else if (moves.length > 1 || thorough) {
      const threats = {
        depth: 0,
        nodes: 0,
        share: limits.without?.length ? 0 : pruning.ThreatShare / 100,
      };
      for (
        let afterProof = 0;
        depth < deepest && afterProof <= PLIES_AFTER_PROOF && this.deepen(moves, depth + 1);
      ) {
        depth++;
        if (Math.abs(moves[0].score) >= PROVEN) afterProof++;
        else this.followThreats(moves, threats);
      }
    }
    const [{ point, score }] = moves;
    return {
      best: grid.cellOf(point),
      score,
      winIn: winIn(score),
      depth,
      nodes: kernel.nodeCount(),
      line: this.lineFrom(point),
    };
  }

  /** For a position that has a legal move. */
  bestMove(limits: Limits): Cell {
    const { best } = this.think(limits);
    if (best === null) throw new RangeError('There is no legal move.');
    return best;
  }

  /** The legal points near the stones, whatever is threatened. */
  plausiblePoints(): number[] {
    const near = this.legal(() => this.kernel.generate(Pressure.None)).map(pointIn);
    return near.length > 0 ? near : this.rootMoves().map(({ point }) => point);
  }

  /** The legal moves worth a look, likeliest first. If the forced ones are all forbidden, any others. */
  rootMoves({ bias, thorough, without = [] }: Limits = {}): RootMove[] {
    const { grid, kernel } = this;
    let moves: number[];
    if (grid.stoneCount === 0) moves = [grid.recent(1)];
    else if (grid.count(grid.turn, Threat.Five) > 0) moves = [grid.find(grid.turn, Threat.Five)];
    else moves = this.legal(() => kernel.generate(grid.pressure()));
    const unforced =
      grid.stoneCount > 0 && grid.certainResult() === 0 && grid.pressure() === Pressure.None;
    if (moves.length === 0) moves = this.legal(() => kernel.generate(Pressure.None));
    if (moves.length === 0 || (thorough && unforced))
      moves.push(...this.legal(() => kernel.generateDistant()));

    if (without.length > 0) moves = this.remaining(moves, without);

    const estimate = kernel.estimate();
    return moves.map((move) => ({
      point: pointIn(move),
      gap: Math.max(0, scoreIn(moves[0]) - scoreIn(move)),
      bias: bias?.(grid.cellOf(pointIn(move))) ?? 0,
      score: estimate,
    }));
  }

  /** Once the moves worth a look are used up: any other five, then the blocks of one, and then the rest. */
  private remaining(moves: readonly number[], without: readonly Cell[]): number[] {
    const { grid, kernel } = this;
    const isLeft = (move: number): boolean => !without.includes(grid.cellOf(pointIn(move)));
    const all = [
      ...this.legal(() => kernel.generate(Pressure.None)),
      ...this.legal(() => kernel.generateDistant()),
    ];
    const fives = [grid.turn, 1 - grid.turn].map((colour) =>
      all.filter((move) => grid.threat(pointIn(move), colour) === Threat.Five),
    );
    return (
      [...fives, moves, all].map((each) => each.filter(isLeft)).find((each) => each.length > 0) ??
      []
    );
  }

  private prune(pruning: Pruning): void {
    const entries = Object.entries(pruning);
    const settings = wordsAt(this.kernel, this.kernel.SETTINGS, entries.length);
    for (const [name, value] of entries) settings[Setting[name as keyof Pruning]] = value;
  }

  private legal(generate: () => void): number[] {
    const { grid, kernel } = this;
    generate();
    const listed = [...wordsAt(kernel, kernel.MOVES, kernel.movesEnd.value)];
    kernel.dropMovesFrom(0);
    return listed
      .filter((move) => !grid.isForbidden(pointIn(move), grid.turn))
      .sort((a, b) => b - a);
  }

  /** Searches to a depth, in a window round the last score that widens if it must. Says if it finished. */
  private deepen(moves: RootMove[], depth: number): boolean {
    const last = moves[0].score;
    const settled = depth > 3 && Math.abs(last) < PROVEN;
    let [alpha, beta] = settled ? [last - ASPIRATION, last + ASPIRATION] : [-INFINITE, INFINITE];
    for (let margin = 3 * ASPIRATION; ; margin *= 3) {
      const score = this.searchRoot(moves, alpha, beta, depth * PLY);
      if (this.kernel.stopped.value) return false;
      if (score > alpha && score < beta) return true;
      if (score <= alpha)
        alpha = Math.max(-INFINITE, score <= -PROVEN ? -INFINITE : score - margin);
      else beta = Math.min(INFINITE, score >= PROVEN ? INFINITE : score + margin);
    }
  }

  /** Deepens the search by threats alone until it has had its share of the nodes. */
  private followThreats(moves: RootMove[], threats: ThreatSearch): void {
    const { kernel } = this;
    const start = kernel.nodeCount();
    const limit = start + threats.share * (start - threats.nodes) - threats.nodes;
    while (kernel.nodeCount() < limit && !kernel.stopped.value && threats.depth < MOST_PLIES) {
      const found = kernel.winByThreats((threats.depth + 1) * PLY, limit) > 0;
      if (found && this.adoptWin(moves)) break;
      if (kernel.nodeCount() < limit) threats.depth++;
    }
    threats.nodes += kernel.nodeCount() - start;
  }

  /** The hash table names the move, but another thread may have written there since, so it is checked. */
  private adoptWin(moves: RootMove[]): boolean {
    const { kernel } = this;
    const hashed = kernel.hashedPoint();
    const index = moves.findIndex(({ point }) => point === hashed);
    const score = index < 0 ? 0 : kernel.scoreMove(hashed, PROVEN - 1, PROVEN, 0);
    if (score < PROVEN || kernel.stopped.value) return false;
    moves[index].score = score;
    moves.unshift(...moves.splice(index, 1));
    return true;
  }

  /** Each move that proves better goes to the front at once, so a stopped search is not wasted. */
  private searchRoot(moves: RootMove[], alpha: number, beta: number, depth: number): number {
    const { kernel } = this;
    let best = -INFINITE;
    for (let index = 0; index < moves.length && best < beta; index++) {
      const move = moves[index];
      const floor = Math.max(alpha, best);
      // The front move's score is without its bias, so the others are measured against the difference.
      const edge = Math.abs(floor) < PROVEN && index > 0 ? move.bias - moves[0].bias : 0;
      const reduction = kernel.rootReduction(move.gap, index, depth);
      const score =
        index === 0
          ? kernel.scoreMove(move.point, floor, beta, depth - PLY)
          : kernel.scoreLaterMove(
              move.point,
              floor - edge,
              Math.max(beta, floor - edge + 1),
              depth - PLY,
              reduction,
            );
      if (kernel.stopped.value) break;
      if (score + edge > floor) {
        move.score = best = score;
        moves.unshift(...moves.splice(index, 1));
        alpha = Math.min(alpha, score - 1);
      } else {
        best = Math.max(best, Math.min(score, floor));
      }
    }
    return best;
  }

  /** The expected moves from the root, for as long as the hash table or a forced block tells them. */
  private lineFrom(first: number): Cell[] {
    const { grid } = this;
    const line: Cell[] = [];
    for (let point = first; point !== NO_POINT && line.length < MOST_PLIES;) {
      const wins = grid.threat(point, grid.turn) === Threat.Five;
      line.push(grid.cellOf(point));
      grid.play(point);
      point = wins ? NO_POINT : (this.obviousMove() ?? this.kernel.hashedPoint());
    }
    line.forEach(() => grid.undo());
    return line;
  }

  private obviousMove(): number | undefined {
    const { grid } = this;
    const own = grid.turn;
    for (const [colour, threat] of [
      [own, Threat.Five],
      [1 - own, Threat.Five],
      [own, Threat.OpenFour],
    ]) {
      if (grid.count(colour, threat) === 0) continue;
      const point = grid.find(colour, threat);
      return grid.isForbidden(point, own) ? NO_POINT : point;
    }
    return undefined;
  }
}
