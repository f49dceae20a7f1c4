// A tree of moves in three flat arrays, at ten bytes a node, so that a library of millions of moves fits in memory.
import { InputError } from '../../core/errors';
import { t } from '../../core/language';
import { grouped } from '../../core/text';
import { COLOURS } from '../types';
import {
  type GameNode,
  type GameRecord,
  type GameTree,
  type Move,
  type NodeId,
  ROOT,
} from './tree';

export const MOST_NODES = 20_000_000;

export function tooManyNodes(): InputError {
  return new InputError(t`The game has over ${grouped(MOST_NODES)} nodes, which is the limit.`);
}

/** Counts the nodes in the order in which a reader added them, from 0 for the root. */
export type AddedIndex = number;

/** What a node holds besides its move. The reader keeps these, in whatever form suits its format. */
export type DetailsReader = (index: AddedIndex) => Omit<GameNode, 'move'> | undefined;

/** What a tree was read from. Reading it again gives the same tree, with the same ids. */
export type TreeSource =
  | { readonly format: 'sgf'; readonly text: string }
  | { readonly format: 'renlib'; readonly bytes: Uint8Array; readonly encoding?: string };

export interface PackedRecord extends GameRecord {
  readonly tree: PackedTree;
}

/** A move is stored as twice its cell, plus one if it is white's. A pass is cell -1, so -2 and -1 are passes. */
const NO_MOVE = -3;

function codeOf(move: Move | undefined): number {
  return move ? 2 * move.at + (move.colour === 'white' ? 1 : 0) : NO_MOVE;
}

/** Most nodes hold nothing but a move, so one object serves all of those that have the same. */
const plainNodes: GameNode[] = [{}];

function plainNode(code: number): Readonly<GameNode> {
  return (plainNodes[code - NO_MOVE] ??= { move: { colour: COLOURS[code & 1], at: code >> 1 } });
}

/**
 * Nodes are numbered breadth first, which saved studies rely on. A node's children then have consecutive ids, and
 * one number for each node gives both its children and its parent.
 */
export class PackedTree implements GameTree {
  constructor(
    private readonly moves: Int16Array,
    /** A node's children end where the next node's begin, so this has one more entry than there are nodes. */
    private readonly firstChildren: Int32Array,
    private readonly addedIndexes: Int32Array,
    private readonly readDetails: DetailsReader,
    readonly source: TreeSource,
  ) {}

  get count(): number {
    return this.moves.length;
  }

  /** The number of nodes in the longest line. */
  get height(): number {
    let levels = 0;
    for (let first = ROOT; first < this.count; first = this.firstChildren[first]) levels++;
    return levels;
  }

  nodeAt(id: NodeId): Readonly<GameNode> {
    const node = plainNode(this.moves[id]);
    const details = this.readDetails(this.addedIndexes[id]);
    return details ? { ...node, ...details } : node;
  }

  /** A node without its details, which are slower to read. */
  moveOnlyAt(id: NodeId): Readonly<Pick<GameNode, 'move'>> {
    return plainNode(this.moves[id]);
  }

  /** For each node, the moves in the longest line from it, up to `most`. A node that has no move counts as `most`. */
  branchLengths(most: number): Uint8Array {
    const { count, moves, firstChildren } = this;
    const lengths = new Uint8Array(count);
    for (let id = count - 1; id >= ROOT; id--) {
      let longest = moves[id] === NO_MOVE ? most : 0;
      for (let child = firstChildren[id]; child < firstChildren[id + 1]; child++)
        longest = Math.max(longest, lengths[child]);
      lengths[id] = Math.min(most, longest + 1);
    }
    return lengths;
  }

  childrenOf(id: NodeId): NodeId[] {
    const children = [];
    for (let child = this.firstChildren[id]; child < this.firstChildren[id + 1]; child++)
      children.push(child);
    return children;
  }

  /** The parent is the last node whose children do not begin after this one. */
  parentOf(id: NodeId): NodeId | null {
    if (id === ROOT) return null;
    let [low, high] = [ROOT, id - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.firstChildren[middle] <= id) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Searches every node, so it is for a few nodes only. */
  idOf(index: AddedIndex): NodeId {
    return this.addedIndexes.indexOf(index);
  }
}

/** Collects nodes in any order in which a parent comes before its children. It begins with a root. */
export class TreeBuilder {
  private count = 1;
  private moves: Int16Array;
  /** The root is nobody's child, so in these two 0 stands for no node. */
  private lastChildren: Int32Array;
  private earlierSiblings: Int32Array;

  /** `expected` is about how many nodes there will be. */
  constructor(expected: number) {
    const capacity = 1 + Math.min(expected, MOST_NODES);
    [this.moves, this.lastChildren, this.earlierSiblings] = columns(capacity);
    this.setRootMove(undefined);
  }

  setRootMove(move: Move | undefined): void {
    this.moves[ROOT] = codeOf(move);
  }

  add(parent: AddedIndex, move: Move | undefined): AddedIndex {
    if (this.count > MOST_NODES) throw tooManyNodes();
    if (this.count === this.moves.length) this.grow();
    const index = this.count++;
    this.moves[index] = codeOf(move);
    this.earlierSiblings[index] = this.lastChildren[parent];
    this.lastChildren[parent] = index;
    return index;
  }

  hasChild(parent: AddedIndex, move: Move): boolean {
    for (let child = this.lastChildren[parent]; child !== 0; child = this.earlierSiblings[child])
      if (this.moves[child] === codeOf(move)) return true;
    return false;
  }

  finish(readDetails: DetailsReader, source: TreeSource): PackedTree {
    const { count, lastChildren, earlierSiblings } = this;
    // `addedIndexes` is also the queue of the breadth-first walk.
    const [moves, firstChildren, addedIndexes] = columns(count);
    let queued = 1;
    for (let id = ROOT; id < count; id++) {
      const last = lastChildren[addedIndexes[id]];
      moves[id] = this.moves[addedIndexes[id]];
      firstChildren[id] = queued;
      // Children are linked from the last to the first, so they are counted, and then queued backwards.
      for (let child = last; child !== 0; child = earlierSiblings[child]) queued++;
      for (let child = last, place = queued; child !== 0; child = earlierSiblings[child])
        addedIndexes[--place] = child;
    }
    firstChildren[count] = count;
    return new PackedTree(moves, firstChildren, addedIndexes, readDetails, source);
  }

  private grow(): void {
    const capacity = 2 * this.count;
    this.moves = filled(new Int16Array(capacity), this.moves);
    this.lastChildren = filled(new Int32Array(capacity), this.lastChildren);
    this.earlierSiblings = filled(new Int32Array(capacity), this.earlierSiblings);
  }
}

/** Small trees are cut from a shared buffer, since a collection would otherwise spend its time on getting and freeing buffers. */
const POOL_BYTES = 2 ** 16;
let pool = new ArrayBuffer(0);
let poolUsed = 0;

/** A tree's three arrays, filled with zeros. No part of a buffer is handed out twice. */
function columns(count: number): [moves: Int16Array, oneLonger: Int32Array, other: Int32Array] {
  const bytes = 4 * Math.ceil((10 * count + 4) / 4);
  const isSmall = bytes <= POOL_BYTES;
  if (isSmall && poolUsed + bytes > pool.byteLength)
    [pool, poolUsed] = [new ArrayBuffer(POOL_BYTES), 0];
  const buffer = isSmall ? pool : new ArrayBuffer(bytes);
  const start = isSmall ? poolUsed : 0;
  if (isSmall) poolUsed += bytes;
  return [
    new Int16Array(buffer, start + 8 * count + 4, count),
    new Int32Array(buffer, start, count + 1),
    new Int32Array(buffer, start + 4 * count + 4, count),
  ];
}

function filled<Numbers extends Int16Array | Int32Array>(larger: Numbers, old: Numbers): Numbers {
  larger.set(old);
  return larger;
}
