import { InputError, orInputError } from '../../../core/errors';
import { type Judgement, judgementOf, withJudgement } from '../../records/judgement';
import { applyMerge, planMerge } from '../../records/merge';
import { combined, opposite } from '../../rules/board';
import type { Cell } from '../../types';
import { readOwnSgf } from '../compressed-record';
import type { Correction, Edit, NodeId, State, StudyNode, Variation } from '../types';
import { childPlaying } from './line';
import {
  exists,
  headingOf,
  nextChildId,
  nodeAt,
  recordOf,
  withChild,
  withHeading,
  withNode,
} from './tree';

export const SYMMETRY_OF = { rotate: 6, mirror: 1 } as const;

/** Returns the very same state for an edit that changes nothing. */
export function apply(state: State, edit: Edit): State {
  if ('node' in edit && !exists(state, edit.node)) return state;
  const twins = ('twins' in edit && edit.twins?.filter((id) => exists(state, id))) || [];
  switch (edit.type) {
    case 'play':
      return withVariation(state, edit.variation);
    case 'delete':
    case 'promote': {
      const { parent } = nodeAt(state, edit.node);
      if (parent === null) return state;
      const { children } = nodeAt(state, parent);
      if (!children.includes(edit.node)) return state;
      const rest = children.filter((child) => child !== edit.node);
      if (edit.type === 'delete') return withNode(state, parent, { children: rest });
      return children[0] === edit.node
        ? state
        : withNode(state, parent, { children: [edit.node, ...rest] });
    }
    case 'comment':
      return withComment(
        twins.reduce((each, id) => withComment(each, id, ''), state),
        edit.node,
        edit.text,
      );
    case 'label': {
      const cleared = twins.reduce((each, id) => withLabel(each, id, edit.at, ''), state);
      return withLabel(cleared, edit.node, edit.at, edit.text);
    }
    case 'judge':
      return judged(state, edit.node, edit.judgement);
    case 'set up': {
      const { node, placement } = edit;
      return takesPlacement(nodeAt(state, node))
        ? withNode(state, node, { placement })
        : withChild(state, node, { placement });
    }
    case 'correct':
      return edit.corrections.reduce(corrected, state);
    case 'merge': {
      const merged = orInputError(() => withMerged(state, edit.sgf));
      return merged instanceof InputError ? state : merged;
    }
    case 'rename':
      return edit.name === state.name ? state : withHeading(state, { name: edit.name });
    case 'rule':
      return edit.rule === headingOf(state).rule ? state : withHeading(state, { rule: edit.rule });
    default:
      return { ...state, symmetry: combined(state.symmetry, SYMMETRY_OF[edit.type]) };
  }
}

/** Whether stones can be set up in this very node. If it has a move or children, that would change their meaning. */
export function takesPlacement({ move, children }: StudyNode): boolean {
  return !move && children.length === 0;
}

function withComment(state: State, id: NodeId, text: string): State {
  const comment = text || undefined;
  return comment === nodeAt(state, id).comment ? state : withNode(state, id, { comment });
}

/** A label takes the place of the point's old one. An empty one clears the point of shapes too. */
function withLabel(state: State, id: NodeId, at: Cell, label: string): State {
  const { marks = [] } = nodeAt(state, id);
  if (at >= headingOf(state).size ** 2) return state;
  if (marks.some((mark) => mark.at === at && 'label' in mark && mark.label === label)) return state;
  const kept = marks.filter((mark) => mark.at !== at || (label !== '' && 'shape' in mark));
  if (label !== '') return withNode(state, id, { marks: [...kept, { at, label }] });
  if (kept.length === marks.length) return state;
  return withNode(state, id, { marks: kept.length > 0 ? kept : undefined });
}

function judged(state: State, id: NodeId, judgement: Judgement): State {
  const node = nodeAt(state, id);
  if (judgementOf(node) === judgement) return state;
  return withNode(state, id, { other: withJudgement(node.other, judgement) });
}

function withVariation(before: State, { from, colour, moves }: Variation): State {
  if (!exists(before, from)) return before;
  let [state, parent, mover] = [before, from, colour];
  for (const at of moves) {
    const known = childPlaying(state, parent, mover, at);
    const child = known ?? nextChildId(state, parent);
    if (known === undefined) state = withChild(state, parent, { move: { colour: mover, at } });
    [parent, mover] = [child, opposite(mover)];
  }
  return state;
}

/** The nodes of a variation, as far as the tree has them. `find` gives the node of one move. */
export function nodesOf(
  state: State,
  { from, colour, moves }: Variation,
  find = childPlaying,
): NodeId[] {
  const nodes: NodeId[] = [];
  for (const [index, at] of moves.entries()) {
    const mover = index % 2 === 0 ? colour : opposite(colour);
    const child = find(state, nodes.at(-1) ?? from, mover, at);
    if (child === undefined) break;
    nodes.push(child);
  }
  return nodes;
}

/** A review leaves alone any move that the record or the player has already judged. */
function corrected(before: State, { played, decisive, better }: Correction): State {
  if (!exists(before, played) || !exists(before, better.from)) return before;
  const unlessJudged = (state: State, id: NodeId, judgement: Judgement): State =>
    judgementOf(nodeAt(state, id)) === '' ? judged(state, id, judgement) : state;
  const state = unlessJudged(withVariation(before, better), played, decisive ? '??' : '?');
  return nodesOf(state, better)
    .slice(0, 1)
    .reduce((each, first) => unlessJudged(each, first, '!'), state);
}

function withMerged(before: State, sgf: string): State {
  const { size, tree } = recordOf(before);
  const { tree: added } = readOwnSgf(sgf, size);
  let state = before;
  applyMerge(planMerge(tree, added, size), added, size, {
    annotate: (id, { comment, marks, other }) =>
      void (state = withNode(state, id, { comment, marks, other })),
    add(parent, node) {
      const id = nextChildId(state, parent);
      state = withChild(state, parent, node);
      return id;
    },
  });
  return state;
}
