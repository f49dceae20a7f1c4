import { type Tray, trayOf } from '../../rules/tray';
import type { Metric, Position, Slide } from '../../types';
import { type Estimate, LowerBound } from './lower-bound';
import { PatternBound } from './pattern-bound';
import { patternKinds } from './pattern-kinds';
import { Frontier } from './frontier';
import { NOWHERE } from './piece-kinds';
import { routeTo, slidesOf } from './route';
import { DEEPEST, VisitedTable, UNVISITED } from './visited-table';
import { StateSpace } from './state-space';

const MOST_SUCCESSORS = 64;
/** A search that has outgrown this many positions stops to make a pattern database. */
const PATTERN_AFTER = 2_000_000;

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
  private estimate: Estimate;
  /** This makes the stronger estimate, and is dropped when it has finished. */
  private building: Generator<void, void> | undefined;
  private readonly visited: VisitedTable;
  /** After each key it keeps one more word: the first cell of the piece that moved last. */
  private readonly frontier: Frontier;
  private readonly key: Uint16Array;
  /** The depth of the position that is being expanded. */
  private depth = 0;
  // Its successors are collected here, and then looked up together, which is faster than one by one.
  private readonly successors: Uint16Array;
  private readonly hashes = new Int32Array(MOST_SUCCESSORS);
  private readonly priorities = new Int32Array(MOST_SUCCESSORS);
  private count = 0;

  constructor(
    private readonly start: Position,
    metric: Metric,
    private readonly patternAfter = PATTERN_AFTER,
  ) {
    const tray = trayOf(start.puzzle);
    const space = (this.space = new StateSpace(tray, start.board, metric === 'steps'));
    this.estimate = this.lowerBound = new LowerBound(tray, space);
    this.building = this.strengthen(tray);
    this.visited = new VisitedTable(space.keyLength);
    this.frontier = new Frontier(space.keyLength + 1);
    this.successors = new Uint16Array(MOST_SUCCESSORS * (space.keyLength + 1));
    this.key = space.startKey();
    space.load(this.key);
    if (this.lowerBound.distances[0] === NOWHERE) return;
    this.visited.depthOf(this.key);
    this.visited.setDepth(this.key, 0);
    this.frontier.push(this.estimate.load(), this.key);
  }

  get positions(): number {
    return this.visited.size;
  }

  get bytes(): number {
    return this.visited.bytes + this.frontier.bytes + this.estimate.bytes;
  }

  /** A proven lower bound on the length of any solution. */
  get atLeast(): number {
    return this.frontier.lowest;
  }

  /** Expands up to `count` positions, of the board or of its pattern database. */
  advance(count: number): void {
    const { space, lowerBound, visited, frontier, key } = this;
    for (let left = count; left > 0 && this.solution === undefined && !this.exhausted; left--) {
      if (this.building && visited.size > this.patternAfter) {
        if (this.building.next().done) this.building = undefined;
        continue;
      }
      if (!frontier.pop(key)) return void (this.solution = null);
      space.load(key);
      const goalPlace = space.places[0];
      this.depth = visited.depthOf(key);
      const priority = this.depth + this.estimate.load();
      // This entry is stale if a shorter way to its position was found after it was queued.
      if (priority < frontier.lowest || priority >= this.ceiling) continue;
      // One that was queued under the weaker estimate waits for its turn under the stronger.
      if (priority > frontier.lowest) frontier.push(priority, key);
      else if (lowerBound.distances[goalPlace] === 0)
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

  private *strengthen(tray: Tray): Generator<void, void> {
    const { space, lowerBound } = this;
    const bound = new PatternBound(tray, space, yield* patternKinds(space.kinds));
    if (!(yield* bound.build())) return;
    // In a roomy pattern nothing hinders anything, and looking it up would only slow the search.
    space.load(space.startKey());
    if (bound.load() > lowerBound.load()) this.estimate = bound;
  }

  private readonly collect = (piece: number, to: number): void => {
    const { space, successors } = this;
    const priority = this.depth + 1 + this.estimate.after(piece, to);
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
}
