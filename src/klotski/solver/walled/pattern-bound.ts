import { MARKS } from '../../content/pieces';
import { cellsOf } from '../../rules/shapes';
import type { Tray } from '../../rules/tray';
import { Frontier } from './frontier';
import { type Estimate, LowerBound } from './lower-bound';
import { NOWHERE } from './piece-kinds';
import { StateSpace } from './state-space';
import { DEEPEST, UNVISITED, VisitedTable } from './visited-table';

/** A pattern is chosen by a guess at its size, and is given up if it turns out larger than this. */
const MOST_POSITIONS = 1_500_000;

/**
 * A stronger lower bound, which takes seconds to make. It is a pattern database: the board with only the goal piece and
 * some kinds left on it, solved from every position. Taking pieces away never makes a board harder, so the real board
 * needs at least as many moves of those pieces. Any other piece adds one if it is in the goal piece's way.
 */
export class PatternBound implements Estimate {
  private readonly space: StateSpace;
  private readonly costs: VisitedTable;
  private readonly others: LowerBound;
  /** For each piece of the pattern, its index in the whole board. */
  private readonly pieces: Int32Array;
  /** For each piece of the whole board, its index in the pattern, or `NOWHERE`. */
  private readonly indexes: Int32Array;
  // These two describe the loaded position.
  private cost = 0;
  private blockers = 0;

  /** The first of the `kinds` is the goal piece's. */
  constructor(
    private readonly tray: Tray,
    private readonly whole: StateSpace,
    kinds: readonly number[],
  ) {
    const board = kinds.flatMap((kind) => whole.kinds[kind].pieces);
    this.space = new StateSpace(tray, board, whole.bySteps);
    this.costs = new VisitedTable(this.space.keyLength);
    this.others = new LowerBound(tray, whole, kinds);
    const all = [...whole.kindOf.keys()];
    this.pieces = Int32Array.from(
      kinds.flatMap((kind) => all.filter((piece) => whole.kindOf[piece] === kind)),
    );
    this.indexes = Int32Array.from(all, (piece) => this.pieces.indexOf(piece));
  }

  get bytes(): number {
    return this.costs.bytes;
  }

  /** Fills the table a position at a time, and says whether the pattern was small enough. */
  *build(): Generator<void, boolean> {
    const solved = yield* this.listPositions();
    if (solved) yield* this.spreadFrom(solved);
    return solved !== undefined;
  }

  load(): number {
    const { whole } = this;
    this.cost = this.costs.depthOf(this.space.place(whole.places, this.pieces));
    this.blockers = this.others.blockers(whole.places[0]);
    return this.cost === DEEPEST ? Infinity : this.cost + this.blockers;
  }

  after(piece: number, to: number): number {
    const blockers = this.others.blockersAfter(this.blockers, piece, to);
    if (this.indexes[piece] === NOWHERE) return this.cost + blockers;
    this.space.moveInKey(this.indexes[piece], to);
    return this.costs.depthOf(this.space.next) + blockers;
  }

  /** Enters every position that can be reached, and gives the solved ones. Single steps reach them all, and sooner. */
  private *listPositions(): Generator<void, Frontier | undefined> {
    const { tray, costs } = this;
    const board = this.space.kinds.flatMap(({ pieces }) => pieces);
    const space = new StateSpace(tray, board, true);
    const isOnTarget = space.kinds[0].places.map((at) =>
      cellsOf({ ...board[0], ...at }).every(({ x, y }) => tray.ground[y][x] === MARKS.target),
    );
    const [waiting, solved] = [new Frontier(space.keyLength), new Frontier(space.keyLength)];
    const enter = (key: Uint16Array, goalPlace: number): void => {
      if (costs.depthOf(key) !== UNVISITED) return;
      costs.setDepth(key, isOnTarget[goalPlace] ? 0 : DEEPEST);
      waiting.push(0, key);
      if (isOnTarget[goalPlace]) solved.push(0, key);
    };
    const visit = (piece: number, to: number): void =>
      enter(space.next, piece === 0 ? to : space.places[0]);
    const key = space.startKey();
    enter(key, 0);
    while (waiting.pop(key)) {
      if (costs.size > MOST_POSITIONS) return undefined;
      space.load(key);
      space.forEachMove(visit);
      yield;
    }
    return solved;
  }

  /** Every move can be undone, so a search outwards from the solved positions finds each one's cost. */
  private *spreadFrom(frontier: Frontier): Generator<void, void> {
    const { space, costs } = this;
    const visit = (): void => {
      if (costs.depthOf(space.next) !== DEEPEST) return;
      costs.setDepth(space.next, frontier.lowest + 1);
      frontier.push(frontier.lowest + 1, space.next);
    };
    const key = space.startKey();
    while (frontier.pop(key)) {
      space.load(key);
      space.forEachMove(visit);
      yield;
    }
  }
}
