import { colourToMove, stonesOf } from '../rules/board';
import { type Cell, COLOURS, type Position, type Rule } from '../types';
import { expectedLine } from './expected-line';
import { Grid } from './grid';
import { ENTRY_BYTES, hashTable } from './hash-table';
import { type Kernel, startKernel, wordsAt } from './kernel';
import { INFINITE, MOST_PLIES, PLY, Pressure, PROVEN, Setting, Threat } from './kernel/codes';
import { type Model, SMALL_MODEL } from './model';
import type { Pruning } from './pruning';
import { type MoveChoice, type RootMove, rootMoves } from './root-moves';
import { winIn } from './score';

export interface Limits extends MoveChoice {
  readonly ms?: number;
  readonly nodes?: number;
  readonly depth?: number;
  /** Only a `StrongEngine` uses more than one. `nodes` then limits only the first thread. */
  readonly threads?: number;
  readonly unwanted?: () => boolean;
  /** Hears what the search has found, after each depth. */
  readonly onDepth?: (analysis: Analysis) => void;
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

/** The progress of the search by threats alone, which runs between the main search's iterations. */
interface ThreatSearch {
  depth: number;
  nodes: number;
  /** How many nodes it may take for each node of the main search. */
  readonly share: number;
}

const USUAL_HASH_BITS = 18;
/** The search goes this many plies deeper after proving a result, since that often finds a shorter proof. */
const PLIES_AFTER_PROOF = 4;

/** Finds moves on one size of board under one rule. It remembers its searches from move to move. */
export class Engine {
  readonly grid: Grid;
  readonly kernel: Kernel;
  private shouldStop: (nodes: number) => boolean = () => false;
  /** The stones that were last set up. Their colours need not alternate. */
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

    const moves = rootMoves(this, limits);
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
        depth < deepest &&
        afterProof <= PLIES_AFTER_PROOF &&
        this.deepen(moves, depth + 1, pruning.Aspiration);
      ) {
        depth++;
        if (Math.abs(moves[0].score) >= PROVEN) afterProof++;
        else this.followThreats(moves, threats);
        limits.onDepth?.(this.analysisOf(moves[0], depth));
      }
    }
    return this.analysisOf(moves[0], depth);
  }

  /** The search's own score, which is what training and the levels need. */
  protected reported(score: number): number {
    return score;
  }

  private analysisOf({ point, score }: RootMove, depth: number): Analysis {
    const { grid, kernel } = this;
    return {
      best: grid.cellOf(point),
      score: this.reported(score),
      winIn: winIn(score),
      depth,
      nodes: kernel.nodeCount(),
      line: expectedLine(grid, kernel, point),
    };
  }

  /** For a position that has a legal move. */
  bestMove(limits: Limits): Cell {
    const { best } = this.think(limits);
    if (best === null) throw new RangeError('There is no legal move.');
    return best;
  }

  private prune(pruning: Pruning): void {
    const entries = Object.entries(pruning);
    const settings = wordsAt(this.kernel, this.kernel.SETTINGS, entries.length);
    for (const [name, value] of entries) settings[Setting[name as keyof Pruning]] = value;
  }

  /** Searches to a depth, in a window round the last score that widens if it must. Says if it finished. */
  private deepen(moves: RootMove[], depth: number, aspiration: number): boolean {
    const last = moves[0].score;
    const settled = depth > 3 && Math.abs(last) < PROVEN;
    let [alpha, beta] = settled ? [last - aspiration, last + aspiration] : [-INFINITE, INFINITE];
    for (let margin = 3 * aspiration; ; margin *= 3) {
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
}
