import { trayOf } from '../../rules/tray';
import type { Metric, Position, Slide } from '../../types';
import { LowerBound } from './lower-bound';
import { Frontier } from './frontier';
import { NOWHERE } from './piece-kinds';
import { routeTo, slidesOf } from './route';
import { DEEPEST, VisitedTable, UNVISITED } from './visited-table';
import { StateSpace } from './state-space';

const MOST_SUCCESSORS = 64;

/** A* search on any board, which the caller advances in batches. */
export class WalledSearch {
  /** Null if there is no solution, and undefined until the search has finished. */
  solution: Slide[] | null | undefined;
  /** Set if the search went deeper than the table of visited positions can record. */
  exhausted = false;
  /** Only solutions shorter than this are looked for, which saves storing the positions that cannot lead to one. */
  ceiling = Infinity;
  private readonly space: StateSpace;
  private readonly lowerBound: LowerBound;
  private readonly visited: VisitedTable;
  /** After each key it keeps one more word: the first cell of the piece that moved last. */
  private readonly frontier: Frontier;
  private readonly key: Uint16Array;
  // These two describe the position that is being expanded.
  private depth = 0;
  private blockers = 0;
  // Its successors are collected here, and then looked up together, which is faster than one by one.
  private readonly successors: Uint16Array;
  private readonly hashes = new Int32Array(MOST_SUCCESSORS);
  private readonly priorities = new Int32Array(MOST_SUCCESSORS);
  private count = 0;

  constructor(
    private readonly start: Position,
    private readonly metric: Metric,
  ) {
    const tray = trayOf(start.puzzle);
    const space = (this.space = new StateSpace(tray, start.board, metric === 'steps'));
    this.lowerBound = new LowerBound(tray, space);
    this.visited = new VisitedTable(space.keyLength);
    this.frontier = new Frontier(space.keyLength + 1);
    this.successors = new Uint16Array(MOST_SUCCESSORS * (space.keyLength + 1));
    this.key = space.startKey();
    space.load(this.key);
    if (this.lowerBound.distances[0] === NOWHERE) return;
    this.visited.depthOf(this.key);
    this.visited.setDepth(this.key, 0);
    this.frontier.push(this.priority(0, 0, this.lowerBound.blockers(0)), this.key);
  }

  get positions(): number {
    return this.visited.size;
  }

  get bytes(): number {
    return this.visited.bytes + this.frontier.bytes;
  }

  /** A proven lower bound on the length of any solution. */
  get atLeast(): number {
    return this.frontier.lowest;
  }

  /** Expands up to `count` positions. */
  advance(count: number): void {
    const { space, lowerBound, visited, frontier, key } = this;
    for (let left = count; left > 0 && this.solution === undefined && !this.exhausted; left--) {
      if (!frontier.pop(key)) return void (this.solution = null);
      space.load(key);
      const goalPlace = space.places[0];
      this.depth = visited.depthOf(key);
      this.blockers = lowerBound.blockers(goalPlace);
      // This entry is stale if a shorter way to its position was found after it was queued.
      if (this.priority(this.depth, goalPlace, this.blockers) < frontier.lowest) continue;
      if (lowerBound.distances[goalPlace] === 0)
        this.solution = slidesOf(routeTo(key, space, visited), space, this.start);
      else if (this.depth === DEEPEST) this.exhausted = true;
      else {
        // Wherever the piece that has just moved could go now, it could have gone in that move.
        const mayRest = this.depth > 0 && !space.bySteps;
        space.forEachMove(this.collect, mayRest ? space.owners[key[space.keyLength]] - 1 : NOWHERE);
        this.fileSuccessors();
      }
    }
  }

  private readonly collect = (piece: number, to: number): void => {
    const { space, successors } = this;
    const blockers = this.lowerBound.blockersAfter(this.blockers, piece, to);
    const priority = this.priority(this.depth + 1, piece === 0 ? to : space.places[0], blockers);
    if (priority >= this.ceiling) return;
    if (this.count === MOST_SUCCESSORS) this.fileSuccessors();
    const { next, keyLength } = space;
    const at = this.count * (keyLength + 1);
    successors[at + keyLength] = space.firstCell(piece, to);
    for (let word = 0; word < keyLength; word++) successors[at + word] = next[word];
    this.hashes[this.count] = this.visited.hashOf(next, 0);
    this.priorities[this.count++] = priority;
  };

  private fileSuccessors(): void {
    const { visited, successors, hashes, count } = this;
    const depth = this.depth + 1;
    visited.prefetch(hashes, count);
    for (let index = 0; index < count; index++) {
      const at = index * (this.space.keyLength + 1);
      const known = visited.depthOf(successors, at, hashes[index]);
      if (known !== UNVISITED && known <= depth) continue;
      visited.setDepth(successors, depth, at);
      this.frontier.push(this.priorities[index], successors, at);
    }
    this.count = 0;
  }

  private priority(depth: number, goalPlace: number, blockers: number): number {
    const distance = this.lowerBound.distances[goalPlace];
    return depth + blockers + (this.metric === 'steps' ? distance : Math.min(1, distance));
  }
}
