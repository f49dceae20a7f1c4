// What every format is read into, and written from.
import { printable } from '../../core/text';
import { colourOfMove } from '../rules/board';
import type { Cell, Colour, Ending, Position, Rule } from '../types';

export const SHAPES = ['circle', 'square', 'triangle', 'cross', 'selected'] as const;

export type PointMark = { readonly at: Cell } & (
  { readonly shape: (typeof SHAPES)[number] } | { readonly label: string }
);

/** Stones that are added or removed by hand, rather than played. */
export interface Placement {
  readonly black: Cell[];
  readonly white: Cell[];
  readonly empty: Cell[];
  toMove?: Colour;
}

/** An SGF property that is kept as it was written, escapes and all. */
export type RawProperty = readonly [name: string, values: readonly string[]];

/** A property that cannot be understood, spelled as in `W[zz]`. */
export interface Flaw {
  readonly property: string;
  readonly cause: 'off-board' | 'not-a-point' | 'no-colour';
}

export interface Move {
  readonly colour: Colour;
  readonly at: Cell;
}

/** A placement comes before the node's move. */
export interface GameNode {
  placement?: Placement;
  move?: Move;
  comment?: string;
  marks?: PointMark[];
  /** Whether the players exchanged colours after this move, under an opening rule. */
  swapped?: true;
  /** The fifth moves that black offered in this position, for white to pick from. */
  offers?: Cell[];
  other?: RawProperty[];
  /** Why play cannot be followed through this node. Its text stays among `other`. */
  flaw?: Flaw;
}

export type NodeId = number;

export const ROOT: NodeId = 0;

/** Nodes are reached by number, so that a tree of millions need not hold an object for each. */
export interface GameTree {
  nodeAt(id: NodeId): Readonly<GameNode>;
  /** The first continues the main line. */
  childrenOf(id: NodeId): readonly NodeId[];
}

export interface GameInfo {
  readonly black?: string;
  readonly white?: string;
  /** The players' names in their own scripts, where a record gives both forms. */
  readonly blackNative?: string;
  readonly whiteNative?: string;
  readonly event?: string;
  readonly date?: string;
  readonly title?: string;
  /** The result that the record states. What the board shows outranks it. */
  readonly ending?: Ending;
  /** The result and the rule as the record words them, kept when our own terms would lose some of it. */
  readonly resultText?: string;
  readonly ruleText?: string;
}

export interface GameRecord {
  readonly size: number;
  readonly rule: Rule;
  readonly info: GameInfo;
  readonly tree: GameTree;
  /** The node at which the record asks to be opened. */
  readonly start?: NodeId;
  /** Whether the reader has kept all that the file says of the game, so that writing it back would lose nothing. */
  readonly isWhole?: boolean;
  /** What the reader left out or assumed, which the user is told. */
  readonly notes: readonly string[];
}

/** The games of a file. Each is read when it is asked for, so that one tree is held at a time. */
export interface Collection<Game extends GameRecord = GameRecord> {
  readonly count: number;
  /** Reads the game with this index, counted from 0. It throws if that game cannot be read. */
  game(index: number): Game;
  /** These notes are about the file, rather than any one game. */
  readonly notes: readonly string[];
}

/** Is called with the share of a long read that is done, and with 1 at the end. */
export type Progress = (share: number) => void;

const GAMES_BETWEEN_REPORTS = 1000;

/** Reports the progress of a loop over a collection's games, counted from 1. A small collection reports nothing. */
export function reportGame(number: number, { count }: Collection, progress?: Progress): void {
  if (count > GAMES_BETWEEN_REPORTS && (number % GAMES_BETWEEN_REPORTS === 0 || number === count))
    progress?.(number / count);
}

export function collectionOf<Source, Game extends GameRecord>(
  sources: readonly Source[],
  read: (source: Source) => Game,
  notes: readonly string[] = [],
): Collection<Game> {
  return { count: sources.length, game: (index) => read(sources[index]), notes };
}

export function oneGame(record: GameRecord): Collection {
  return collectionOf([record], (only) => only);
}

export function addComment(node: GameNode, text: string): void {
  const lines = text
    .split(/\r\n|\n\r|\r|\n/)
    .map(printable)
    .join('\n');
  node.comment = node.comment === undefined ? lines : `${node.comment}\n${lines}`;
}

/** A tree with no variations, from its nodes, the root first. */
export function lineOf(nodes: readonly GameNode[]): GameTree {
  return {
    nodeAt: (id) => nodes[id],
    childrenOf: (id) => (id + 1 < nodes.length ? [id + 1] : []),
  };
}

/** A position's moves as a tree with no variations. `root` is what else its first node holds. */
export function treeOf(position: Pick<Position, 'setup' | 'moves'>, root: GameNode = {}): GameTree {
  const { setup, moves } = position;
  const placement = setup && {
    ...setup,
    black: [...setup.black],
    white: [...setup.white],
    empty: [],
  };
  return lineOf([
    placement ? { ...root, placement } : root,
    ...moves.map((at, index) => ({ move: { colour: colourOfMove(position, index), at } })),
  ]);
}

/** Stops after `longest` nodes. */
export function mainLine(tree: GameTree, longest = Infinity): NodeId[] {
  const line = [ROOT];
  for (let next = tree.childrenOf(ROOT); next.length > 0 && line.length < longest;) {
    line.push(next[0]);
    next = tree.childrenOf(next[0]);
  }
  return line;
}

/** Gives the nodes in the order of a file, without recursion, since a tree can be very deep. */
export function* allNodes(tree: GameTree): Generator<NodeId> {
  const waiting = [ROOT];
  for (let id; (id = waiting.pop()) !== undefined;) {
    yield id;
    for (const child of tree.childrenOf(id).toReversed()) waiting.push(child);
  }
}
