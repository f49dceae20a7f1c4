// Adds one tree to another. A line that the first already has, in any rotation or mirror, is joined rather than repeated.
import { InputError } from '../../core/errors';
import { onlyGiven } from '../../core/game/flags';
import { t } from '../../core/language';
import { grouped } from '../../core/text';
import { SYMMETRIES, SYMMETRY_COUNT, turnedCell } from '../rules/board';
import { COLOURS, PASS } from '../types';
import { judgementOf, withJudgement } from './judgement';
import { chooseGame } from './read';
import { turnedNode } from './symmetry';
import {
  type Collection,
  type GameNode,
  type GameRecord,
  type GameTree,
  type NodeId,
  ROOT,
} from './tree';

/** A node of the added tree, with all after it, and the symmetry that fits them to their new place. */
export interface Graft {
  readonly id: NodeId;
  readonly symmetry: number;
}

/** What a merge changes, by the ids of the tree that is added to. */
export interface MergePlan {
  readonly annotated: ReadonlyMap<NodeId, GameNode>;
  readonly grafts: ReadonlyMap<NodeId, readonly Graft[]>;
}

/** A collection's games are joined in a tree of objects, which takes far more memory than a packed one. */
const MOST_JOINED_NODES = 3_000_000;

export function planMerge(target: GameTree, source: GameTree, size: number): MergePlan {
  const annotated = new Map<NodeId, GameNode>();
  const grafts = new Map<NodeId, Graft[]>();
  // Each has a node of either tree, and the symmetries that take the source's position there to the target's.
  const waiting: [own: NodeId, added: NodeId, fitting: readonly number[]][] = [];

  const join = (parent: NodeId, id: NodeId, fitting: readonly number[]): void => {
    const node = source.nodeAt(id);
    if (!node.move && !node.placement && !node.flaw)
      return void waiting.push([parent, id, fitting]);
    const children = target.childrenOf(parent);
    for (const symmetry of fitting) {
      const own = children.find((child) => fits(node, target.nodeAt(child), size, symmetry));
      if (own === undefined) continue;
      const left = fitting.filter((each) => fits(node, target.nodeAt(own), size, each));
      return void waiting.push([own, id, left]);
    }
    grafts.set(parent, [...(grafts.get(parent) ?? []), { id, symmetry: fitting[0] }]);
  };

  const [ownRoot, addedRoot] = [target.nodeAt(ROOT), source.nodeAt(ROOT)];
  const atRoot = SYMMETRIES.filter((symmetry) => fits(addedRoot, ownRoot, size, symmetry));
  if (atRoot.length > 0) waiting.push([ROOT, ROOT, atRoot]);
  else if (!ownRoot.move && !ownRoot.placement) join(ROOT, ROOT, SYMMETRIES);
  else throw new InputError(t`The two start from different stones, so they cannot be merged.`);

  for (let pair; (pair = waiting.pop());) {
    const [own, added, fitting] = pair;
    const before = annotated.get(own) ?? target.nodeAt(own);
    const after = withNotesOf(before, turnedNode(source.nodeAt(added), size, fitting[0]));
    if (after !== before) annotated.set(own, after);
    for (const child of source.childrenOf(added)) join(own, child, fitting);
  }
  return { annotated, grafts };
}

/** Whether a node, once turned, puts down the same stones as another. */
function fits(node: GameNode, other: GameNode, size: number, symmetry: number): boolean {
  const { move, placement, flaw } = node;
  const at = move && move.at !== PASS ? turnedCell(move.at, size, symmetry) : move?.at;
  if (at !== other.move?.at || move?.colour !== other.move?.colour) return false;
  if (flaw?.property !== other.flaw?.property) return false;
  return (
    (!placement && !other.placement) ||
    placedBy(turnedNode(node, size, symmetry)) === placedBy(other)
  );
}

function placedBy({ placement }: GameNode): string {
  return [...COLOURS, 'empty' as const]
    .map((kind) => placement?.[kind].toSorted().join())
    .join(';');
}

/** Gives the very same node if the other adds nothing to it. Where they disagree on a point or a sign, its own stays. */
function withNotesOf(own: GameNode, added: GameNode): GameNode {
  if ((added.comment ?? added.marks ?? added.other) === undefined) return own;
  const comment = joinedComments(own.comment, added.comment);
  const isFree = (mark: NonNullable<GameNode['marks']>[number]): boolean =>
    !own.marks?.some((each) => each.at === mark.at && 'label' in each === 'label' in mark);
  const marks = added.marks?.filter(isFree) ?? [];
  const judgement = judgementOf(own) === '' ? judgementOf(added) : '';
  const changes = onlyGiven({
    comment: comment === own.comment ? undefined : comment,
    marks: marks.length > 0 ? [...(own.marks ?? []), ...marks] : undefined,
    other: judgement === '' ? undefined : withJudgement(own.other, judgement),
  });
  return Object.keys(changes).length > 0 ? { ...own, ...changes } : own;
}

/** A comment that is one or more whole lines of the other is not repeated. */
export function joinedComments(
  own: string | undefined,
  added: string | undefined,
): string | undefined {
  if (!own || !added) return added || own;
  const holds = (whole: string, part: string): boolean => `\n${whole}\n`.includes(`\n${part}\n`);
  if (holds(own, added)) return own;
  return holds(added, own) ? added : `${own}\n${added}`;
}

/** The merged tree, as a view of the two that copies neither. A grafted node has a negative id. */
export function mergedTree(target: GameTree, source: GameTree, size: number): GameTree {
  const { annotated, grafts } = planMerge(target, source, size);
  const idOf = ({ id, symmetry }: Graft): NodeId => -1 - (id * SYMMETRY_COUNT + symmetry);
  const graftOf = (merged: NodeId): Graft => ({
    id: Math.floor((-1 - merged) / SYMMETRY_COUNT),
    symmetry: (-1 - merged) % SYMMETRY_COUNT,
  });
  return {
    nodeAt(merged) {
      if (merged >= 0) return annotated.get(merged) ?? target.nodeAt(merged);
      const { id, symmetry } = graftOf(merged);
      return turnedNode(source.nodeAt(id), size, symmetry);
    },
    childrenOf(merged) {
      if (merged >= 0)
        return [...target.childrenOf(merged), ...(grafts.get(merged) ?? []).map(idOf)];
      const { id, symmetry } = graftOf(merged);
      return source.childrenOf(id).map((child) => idOf({ id: child, symmetry }));
    },
  };
}

/** A tree that can grow. */
export interface Grower {
  annotate(id: NodeId, node: GameNode): void;
  /** Adds a last child, and gives its id. */
  add(parent: NodeId, node: GameNode): NodeId;
}

/** Makes the changes of a plan in a tree that can grow. */
export function applyMerge(plan: MergePlan, source: GameTree, size: number, grower: Grower): void {
  plan.annotated.forEach((node, id) => grower.annotate(id, node));
  for (const [at, grafts] of plan.grafts) {
    for (const { id: first, symmetry } of grafts) {
      const waiting: [parent: NodeId, id: NodeId][] = [[at, first]];
      for (const [parent, id] of waiting) {
        const added = grower.add(parent, turnedNode(source.nodeAt(id), size, symmetry));
        for (const child of source.childrenOf(id)) waiting.push([added, child]);
      }
    }
  }
}

/** Every game of a file as one tree. Those on another board than `size`, or than the first's, are refused. */
export function joinedGames(collection: Collection, size?: number): GameRecord {
  const first = chooseGame(collection, 1);
  const wanted = size ?? first.size;
  const checked = (game: GameRecord): GameRecord => {
    if (game.size === wanted) return game;
    throw new InputError(
      t`A game on ${game.size}x${game.size} cannot be merged with one on ${wanted}x${wanted}.`,
    );
  };
  if (collection.count === 1) return checked(first);

  const [nodes, children]: [GameNode[], NodeId[][]] = [[{}], [[]]];
  const tree: GameTree = { nodeAt: (id) => nodes[id], childrenOf: (id) => children[id] };
  const grower: Grower = {
    annotate: (id, node) => void (nodes[id] = node),
    add(parent, node) {
      if (nodes.length > MOST_JOINED_NODES)
        throw new InputError(
          t`Merged, the games have over ${grouped(MOST_JOINED_NODES)} nodes, which is the limit.`,
        );
      children[parent] = children[parent].concat(nodes.length);
      children.push([]);
      return nodes.push(node) - 1;
    },
  };
  const notes = new Set<string>();
  for (let index = 0; index < collection.count; index++) {
    const game = checked(index === 0 ? first : collection.game(index));
    game.notes.forEach((note) => notes.add(note));
    applyMerge(planMerge(tree, game.tree, wanted), game.tree, wanted, grower);
  }
  return { size: wanted, rule: first.rule, info: {}, tree, notes: [...notes] };
}
