// Lines through a study. Where one reaches a position that another node also has, it can go on from that node.
import type { Situation } from '../../../core/game/game';
import { turnedCell } from '../../rules/board';
import { type Cell, type Colour, PASS, type Position } from '../../types';
import type { NodeId, State, Study, StudyNode } from '../types';
import { positionAlong } from './path';
import { type KnownPosition, knownAt } from './positions';
import { childrenOf, exists, headingOf, nodeAt, plainId, ROOT, turnedId } from './tree';

/** A path, carried on by the first move at every fork until its own branch of the tree ends. */
export function toEndOfBranch(state: State, path: readonly NodeId[] = [ROOT]): readonly NodeId[] {
  const rest = [];
  for (
    let next = childrenOf(state, path[path.length - 1]);
    next.length > 0;
    next = childrenOf(state, next[0])
  )
    rest.push(next[0]);
  return rest.length > 0 ? path.concat(rest) : path;
}

/** Like `toEndOfBranch`, but then goes on through any other branch that has the position in which the line ends. */
export function extended(state: State, path: readonly NodeId[] = [ROOT]): readonly NodeId[] {
  for (let line = toEndOfBranch(state, path); ;) {
    const next = knownAt(state, line[line.length - 1]).continuations.at(0);
    // Erasing stones can lead back to a position that the line has already had.
    if (next === undefined || indexOfNode(line, next) >= 0) return line;
    line = toEndOfBranch(state, [...line, next]);
  }
}

/** The line being followed. Searching other branches is slow, so it is done only if this one ends before `index`. */
export function lineReaching({ state, ui }: Situation<Study>, index: number): readonly NodeId[] {
  const line = toEndOfBranch(state, ui.path);
  return index < line.length ? line : extended(state, line);
}

/** Finds a node among others, however each is turned. */
export function indexOfNode(ids: readonly NodeId[], id: NodeId | undefined): number {
  return id === undefined ? -1 : ids.findIndex((each) => plainId(each) === plainId(id));
}

/** As much of a path as the tree still has. */
export function surviving(state: State, path: readonly NodeId[]): readonly NodeId[] {
  const follows = (before: NodeId, id: NodeId): boolean =>
    exists(state, id) &&
    (childrenOf(state, before).includes(id) ||
      knownAt(state, before).twins.some((twin) => indexOfNode(childrenOf(state, twin), id) >= 0));
  const lost = path.findIndex((id, index) => index > 0 && !follows(path[index - 1], id));
  return lost < 0 ? path : path.slice(0, lost);
}

/** The indexes at which a path takes another move than the first. */
export function departures(state: State, path: readonly NodeId[]): number[] {
  return [...path.keys()].filter((index) => {
    if (index === 0) return false;
    const before = path[index - 1];
    const first = childrenOf(state, before).at(0) ?? knownAt(state, before).continuations.at(0);
    return indexOfNode([path[index]], first) < 0;
  });
}

export function childPlaying(
  state: State,
  parent: NodeId,
  colour: Colour,
  at: Cell,
): NodeId | undefined {
  return childrenOf(state, parent).find((child) => plays(nodeAt(state, child), colour, at));
}

function plays({ move, placement }: StudyNode, colour: Colour, at: Cell): boolean {
  return move?.at === at && move.colour === colour && !placement;
}

/** The node that has a move from a position, turned so that the board shows that very move. */
export function continuationPlaying(
  state: State,
  from: NodeId,
  colour: Colour,
  at: Cell,
): NodeId | undefined {
  const own = childPlaying(state, from, colour, at);
  if (own !== undefined || at === PASS) return own;
  const { size } = headingOf(state);
  const { continuations, symmetries } = knownAt(state, from);
  for (const symmetry of symmetries) {
    const found = continuations.find((id) => {
      const { move, placement } = nodeAt(state, id);
      if (move?.colour !== colour || move.at === PASS || placement) return false;
      return turnedCell(move.at, size, symmetry) === at;
    });
    if (found !== undefined) return turnedId(state, found, symmetry);
  }
  return undefined;
}

export function shownId({ ui }: Situation<Study>): NodeId {
  return ui.path[ui.depth];
}

export function shownNode(now: Situation<Study>): StudyNode {
  return nodeAt(now.state, shownId(now));
}

/** What the study knows of the position shown, however it was reached. */
export function shownKnowledge(now: Situation<Study>): KnownPosition {
  return knownAt(now.state, shownId(now));
}

/** The continuations from a node of the path. The one that the path takes is turned as it is there. */
export function continuationsAt({ state, ui }: Situation<Study>, depth = ui.depth): NodeId[] {
  const taken = ui.path.slice(depth + 1, depth + 2);
  return knownAt(state, ui.path[depth]).continuations.map((id) =>
    indexOfNode(taken, id) === 0 ? taken[0] : id,
  );
}

export function shownPosition({ state, ui: { path, depth } }: Situation<Study>): Position {
  return positionAlong(state, path.slice(0, depth + 1));
}

/** Every move that led to the position shown, even those from before stones were set up. */
export function movesShown({ state, ui }: Situation<Study>): NonNullable<StudyNode['move']>[] {
  return ui.path.slice(0, ui.depth + 1).flatMap((id) => nodeAt(state, id).move ?? []);
}
