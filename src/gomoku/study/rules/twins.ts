// Finds the nodes that have a position, in any rotation, mirror or order of moves. It needs no index: from the root
// it follows only moves whose stones are in the position, and only into branches that are long enough to reach it.
import { unseenIds, valueAt } from '../../../core/id-map';
import type { PackedTree } from '../../records/packed-tree';
import { ALL_SYMMETRIES, firstSymmetryIn, fittingSymmetries } from '../../records/symmetry';
import type { GameNode, Move } from '../../records/tree';
import { colourToMove, inverseOf, opposite, stonesOf, turnedCell } from '../../rules/board';
import { type Colour, COLOURS, PASS, type Position } from '../../types';
import type { NodeId, State } from '../types';
import { parsedRecord } from './parsed-record';
import { pathTo, positionAlong } from './path';
import { ROOT, withTurn } from './tree';

/** The search calls itself for each node, and no position needs a line this long. */
const DEEPEST = 1000;
/** Stands for a branch of 255 moves or more, and for one whose length is not known. */
const ANY_LENGTH = 255;

/** The nodes that have a position, in the order of a file. Each id carries the turn that makes its stones match. */
export function nodesWith(state: State, position: Position): NodeId[] {
  const search = new Search(state, position);
  search.visit(ROOT, ALL_SYMMETRIES, search.stoneCount, 0);
  return search.found;
}

class Search {
  readonly found: NodeId[] = [];
  readonly stoneCount: number;
  private readonly tree: PackedTree;
  private readonly lengths: Uint8Array;
  /** For each stone in the record's coordinates, the turns that take it to one of the position's. */
  private readonly fitting: Uint8Array;
  /** The points that the line being followed has used, since a record can play one twice. */
  private readonly isUsed: Uint8Array;

  constructor(
    private readonly state: State,
    private readonly position: Position,
  ) {
    const { size } = position;
    const stones = stonesOf(position).map(
      ([cell, colour]) => [turnedCell(cell, size, inverseOf(state.symmetry)), colour] as const,
    );
    this.stoneCount = stones.length;
    this.tree = parsedRecord(state).tree;
    this.lengths = branchLengths(state);
    this.fitting = fittingSymmetries(stones, size);
    this.isUsed = new Uint8Array(size * size);
  }

  /** `turns` has a bit for each turn under which the line so far fits, and `missing` stones are still to come. */
  visit(id: NodeId, turns: number, missing: number, depth: number): void {
    const { move } = this.moveOnlyAt(id);
    if (!move || id === ROOT) return this.visitSetup(id, turns, missing, depth);
    const left = turns & this.turnsFor(move);
    if (left === 0) return;
    this.isUsed[move.at] = 1;
    this.goOn(id, left, missing - 1, depth);
    this.isUsed[move.at] = 0;
  }

  /** Stones that are set up all come at once. A line in which any are erased is not followed. */
  private visitSetup(id: NodeId, turns: number, missing: number, depth: number): void {
    const { move, placement } = valueAt(this.state.changed, id) ?? this.tree.nodeAt(id);
    if (placement?.empty.length) return;
    const stones = COLOURS.flatMap(
      (colour) => placement?.[colour].map((at) => ({ colour, at })) ?? [],
    );
    if (move) stones.push(move);
    const left = stones.reduce((each, stone) => each & this.turnsFor(stone), turns);
    if (left === 0 || new Set(stones.map(({ at }) => at)).size < stones.length) return;
    for (const { at } of stones) this.isUsed[at] = 1;
    this.goOn(id, left, missing - stones.length, depth);
    for (const { at } of stones) this.isUsed[at] = 0;
  }

  private goOn(id: NodeId, turns: number, missing: number, depth: number): void {
    const { tree, lengths } = this;
    if (missing === 0 && this.moverAt(id) === colourToMove(this.position))
      this.found.push(withTurn(id, firstSymmetryIn(turns)));
    if (missing <= 0 || depth >= DEEPEST) return;
    const needed = Math.min(missing, ANY_LENGTH);
    for (const child of valueAt(this.state.changed, id)?.children ?? tree.childrenOf(id))
      if (child >= tree.count || lengths[child] >= needed)
        this.visit(child, turns, missing, depth + 1);
  }

  private turnsFor({ at, colour }: Move): number {
    return at === PASS || this.isUsed[at] ? 0 : this.fitting[2 * at + (colour === 'white' ? 1 : 0)];
  }

  /** No edit changes the move of one of the record's nodes. */
  private moveOnlyAt(id: NodeId): Pick<GameNode, 'move'> {
    return id < this.tree.count
      ? this.tree.moveOnlyAt(id)
      : (valueAt(this.state.changed, id) ?? {});
  }

  private moverAt(id: NodeId): Colour {
    const { move } = this.moveOnlyAt(id);
    return move
      ? opposite(move.colour)
      : colourToMove(positionAlong(this.state, pathTo(this.state, id)));
  }
}

const knownLengths = new WeakMap<PackedTree, { lengths: Uint8Array; seen: WeakSet<object> }>();

/**
 * For each of the record's nodes, a bound on the stones that a line from it puts down, its own included. The
 * states of a study share one array: an edit in any of them only lifts bounds, which keeps it true for all.
 */
function branchLengths(state: State): Uint8Array {
  const { tree } = parsedRecord(state);
  let known = knownLengths.get(tree);
  if (!known)
    knownLengths.set(
      tree,
      (known = { lengths: tree.branchLengths(ANY_LENGTH), seen: new WeakSet() }),
    );
  const { lengths, seen } = known;
  for (const changed of unseenIds(state.changed, seen)) {
    let id: NodeId | null = changed;
    for (; id !== null && id < tree.count && lengths[id] < ANY_LENGTH; id = tree.parentOf(id))
      lengths[id] = ANY_LENGTH;
  }
  return lengths;
}
