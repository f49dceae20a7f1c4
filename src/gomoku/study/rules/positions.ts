// What a study knows of a position: the continuations, comments and marks of every node that has it.
import { valueAt } from '../../../core/id-map';
import { joinedComments } from '../../records/merge';
import type { PackedRecord } from '../../records/packed-tree';
import { turnedNode } from '../../records/symmetry';
import type { PointMark } from '../../records/tree';
import { symmetriesOf, turnedCell } from '../../rules/board';
import { type Cell, PASS } from '../../types';
import type { NodeId, State } from '../types';
import { parsedRecord } from './parsed-record';
import { pathTo, positionAlong } from './path';
import { childrenOf, nodeAt, plainId, symmetryOf } from './tree';
import { nodesWith } from './twins';

export interface KnownPosition {
  /** The nodes that have this position (its transpositions), starting with the one by which it was reached. */
  readonly twins: readonly NodeId[];
  /** The symmetries that leave the position's stones as they are. */
  readonly symmetries: readonly number[];
  /** The first node's children, and then the others' moves that are not among those nor mirror images of them. */
  readonly continuations: readonly NodeId[];
  readonly comment: string | undefined;
  /** The nodes with this position whose comments make up the one that is shown. */
  readonly commented: readonly NodeId[];
  readonly marks: readonly PointMark[];
}

const MOST_REMEMBERED = 200;

/** A screen asks about the same few positions many times. Undo keeps every state, so only the latest has answers kept. */
const remembered = new WeakMap<
  PackedRecord,
  { state: WeakRef<State>; byId: Map<NodeId, KnownPosition> }
>();

export function knownAt(state: State, id: NodeId): KnownPosition {
  const record = parsedRecord(state);
  let answers = remembered.get(record);
  if (answers?.state.deref() !== state || answers.byId.size > MOST_REMEMBERED)
    remembered.set(record, (answers = { state: new WeakRef(state), byId: new Map() }));
  let known = answers.byId.get(id);
  if (!known) answers.byId.set(id, (known = gather(state, id)));
  return known;
}

export function labelAt({ marks }: KnownPosition, cell: Cell): string {
  return (
    marks.flatMap((mark) => (mark.at === cell && 'label' in mark ? mark.label : [])).at(0) ?? ''
  );
}

function gather(state: State, id: NodeId): KnownPosition {
  const path = pathTo(state, id);
  const position = positionAlong(state, path);
  const symmetries = symmetriesOf(position);
  const { move, placement, parent } = nodeAt(state, id);
  // No twins are looked up for a node that only holds a comment, or after a pass, since both repeat a position.
  const isShared =
    ((move ?? placement) !== undefined || parent === null) && !position.moves.includes(PASS);
  const onPath = new Set(path.map(plainId));
  const others = isShared
    ? nodesWith(state, position).filter((each) => !onPath.has(plainId(each)))
    : [];
  const twins = [id, ...others];
  return {
    twins,
    symmetries,
    continuations: continuationsOf(state, twins, symmetries),
    ...notesOf(state, twins),
  };
}

function continuationsOf(
  state: State,
  [own, ...others]: readonly NodeId[],
  symmetries: readonly number[],
): NodeId[] {
  const { size, tree } = parsedRecord(state);
  const listed: NodeId[] = [];
  const played = new Set<Cell>();
  for (const twin of [own, ...others]) {
    for (const child of childrenOf(state, twin)) {
      const id = plainId(child);
      const { move } = id < tree.count ? tree.moveOnlyAt(id) : (valueAt(state.changed, id) ?? {});
      const at =
        move && move.at !== PASS ? turnedCell(move.at, size, symmetryOf(state, child)) : PASS;
      if (twin !== own && (at === PASS || played.has(at))) continue;
      listed.push(child);
      if (at !== PASS) symmetries.forEach((symmetry) => played.add(turnedCell(at, size, symmetry)));
    }
  }
  return listed;
}

function notesOf(
  state: State,
  twins: readonly NodeId[],
): Pick<KnownPosition, 'comment' | 'commented' | 'marks'> {
  const { size, tree } = parsedRecord(state);
  const [commented, marks]: [NodeId[], PointMark[]] = [[], []];
  let comment: string | undefined;
  for (const twin of twins) {
    const node = valueAt(state.changed, plainId(twin)) ?? tree.nodeAt(plainId(twin));
    if (node.comment) commented.push(twin);
    comment = joinedComments(comment, node.comment);
    if (!node.marks) continue;
    const taken = new Set(marks.map(({ at }) => at));
    for (const mark of turnedNode(node, size, symmetryOf(state, twin)).marks ?? [])
      if (!taken.has(mark.at)) marks.push(mark);
  }
  return { comment, commented, marks };
}
