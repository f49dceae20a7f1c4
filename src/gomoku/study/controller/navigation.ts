// Walking the tree, which changes only the view state.
import type { Situation } from '../../../core/game/game';
import { clamp } from '../../../core/geometry';
import { judgementOf } from '../../records/judgement';
import { nodesOf } from '../rules/edit';
import {
  continuationsAt,
  departures,
  extended,
  indexOfNode,
  lineReaching,
  shownId,
  surviving,
} from '../rules/line';
import { pathTo } from '../rules/path';
import { knownAt } from '../rules/positions';
import { nodeAt } from '../rules/tree';
import type { Edit, NodeId, Study, Ui } from '../types';

type Now = Situation<Study>;

/** Drops the analysis and the collection's figures, which belong to the position that was shown before. */
function withoutAnalysis(ui: Ui): Ui {
  return { ...ui, analysis: null, explored: null, scroll: 0 };
}

function showing({ ui }: Now, path: readonly NodeId[], depth = path.length - 1): Ui {
  return { ...(path[depth] === ui.path[ui.depth] ? ui : withoutAnalysis(ui)), path, depth };
}

export function stepped(now: Now, by: number): Ui {
  const line = lineReaching(now, now.ui.depth + by);
  return showing(now, line, clamp(now.ui.depth + by, 0, line.length - 1));
}

/** Goes on from the node shown through some others. If the path already takes them, the rest of it is kept. */
export function advanced(now: Now, steps: readonly NodeId[]): Ui {
  const { path, depth } = now.ui;
  const isOnPath = steps.every((id, index) => path[depth + 1 + index] === id);
  return showing(
    now,
    isOnPath ? path : path.slice(0, depth + 1).concat(steps),
    depth + steps.length,
  );
}

function visiting(now: Now, node: NodeId): Ui {
  const { path, depth } = now.ui;
  return path.includes(node)
    ? showing(now, path, path.indexOf(node))
    : showing(now, pathTo(now.state, node, path.slice(0, depth + 1)));
}

/** At a fork, this chooses the next move. Just after a fork, it replaces the move shown with another of that fork's. */
export function branched(now: Now, by: 1 | -1): Ui {
  const { ui } = now;
  const fork = continuationsAt(now).length > 1 ? ui.depth : ui.depth - 1;
  if (fork < 0) return ui;
  const choices = continuationsAt(now, fork);
  const chosen = Math.max(0, indexOfNode(choices, ui.path.at(fork + 1)));
  const next = choices[(chosen + by + choices.length) % choices.length];
  return choices.length > 1 ? showing(now, [...ui.path.slice(0, fork + 1), next], ui.depth) : ui;
}

export function backOnMainLine(now: Now): Ui {
  const { state, ui } = now;
  const left = departures(state, ui.path.slice(0, ui.depth + 1)).at(0);
  return left === undefined
    ? { ...ui, remark: 'on-main-line' }
    : showing(now, ui.path.slice(0, left));
}

/** Wraps round to the start of the line, so that repeating one key visits every fork. */
export function atNextFork(now: Now): Ui {
  const { state, ui } = now;
  const line = extended(state, ui.path);
  const indexes = [...line.keys()];
  const depth = [...indexes.slice(ui.depth + 1), ...indexes.slice(0, ui.depth + 1)].find(
    (index) => {
      const { continuations, comment } = knownAt(state, line[index]);
      return (
        continuations.length > 1 ||
        comment ||
        continuations.some((id) => judgementOf(nodeAt(state, id)))
      );
    },
  );
  return depth === undefined ? { ...ui, remark: 'no-more-forks' } : showing(now, line, depth);
}

/** After an edit, shows the node that it added, or steps back from a node that it or an undo removed. */
export function follow({ state, ui: before }: Now, edit: Edit | undefined): Ui {
  const mayCutPath = edit === undefined || edit.type === 'delete' || edit.type === 'set up';
  const path = mayCutPath ? surviving(state, before.path) : before.path;
  const file = before.file && {
    ...before.file,
    isBehind: before.file.isBehind || edit?.type !== 'rename',
  };
  const depth = Math.min(before.depth, path.length - 1);
  const now = { state, ui: { ...before, path, depth, edited: true, ...(file && { file }) } };
  switch (edit?.type) {
    case 'play':
      return visiting(now, nodesOf(state, edit.variation).at(-1) ?? shownId(now));
    case 'set up':
      return withoutAnalysis(visiting(now, nodeAt(state, edit.node).children.at(-1) ?? edit.node));
    case 'delete':
    case 'rotate':
    case 'mirror':
    case 'rule':
    case undefined:
      return withoutAnalysis(now.ui);
    default:
      return now.ui;
  }
}
