// Playing stones, and setting them up.
import type { Reaction, Situation } from '../../../core/game/game';
import { truncate } from '../../../core/text';
import type { Remark } from '../../rules/remarks';
import type { Placement } from '../../records/tree';
import { cellNamed, colourOfMove, colourToMove, nameOf, opposite, Stones } from '../../rules/board';
import { objection, winnerOf } from '../../rules/referee';
import { type Cell, PASS, type Position } from '../../types';
import { nodesOf, takesPlacement } from '../rules/edit';
import { continuationPlaying, shownId, shownNode, shownPosition } from '../rules/line';
import { positionAlong } from '../rules/path';
import { headingOf } from '../rules/tree';
import { BRUSHES, type Study } from '../types';
import { advanced } from './navigation';

type Now = Situation<Study>;

const LONGEST_QUOTE = 12;

function refusal(start: Position, moves: readonly Cell[]): Remark | undefined {
  for (const [index, at] of moves.entries()) {
    const position = { ...start, moves: [...start.moves, ...moves.slice(0, index)] };
    if (winnerOf(position)) return { code: 'game-over' };
    const cause = at === PASS ? undefined : objection(position, at);
    if (cause) return { code: 'illegal', point: nameOf(at, start.size), objection: cause };
  }
  return undefined;
}

/** Follows the moves that the study already has, in any rotation and even if one is a foul, and adds the rest. */
export function play(now: Now, moves: readonly Cell[]): Reaction<Study> {
  const position = shownPosition(now);
  const wanted = { from: shownId(now), colour: colourToMove(position), moves };
  const known = nodesOf(now.state, wanted, continuationPlaying);
  const ui = advanced(now, known);
  if (known.length === moves.length) return { ui };
  const remark = refusal(position, moves);
  if (remark) return { ui: { ...now.ui, remark } };
  const variation = {
    from: ui.path[ui.depth],
    colour: colourOfMove(position, position.moves.length + known.length),
    moves: moves.slice(known.length),
  };
  return { ui, move: { type: 'play', variation } };
}

/** Plays the point, or with a brush puts down its stone. The same stone again takes it away. */
export function place(before: Now, cell: Cell): Reaction<Study> {
  const now = { ...before, ui: { ...before.ui, cursor: cell } };
  return now.ui.brush ? paint(now, [cell]) : play(now, [cell]);
}

export function placeNamed(now: Now, text: string): Reaction<Study> {
  const { size } = headingOf(now.state);
  const names = text.normalize('NFKC').match(/pass|[a-z]\d+|[^\s,;]+/gi) ?? [];
  const cells = names.map((name) =>
    /^pass$/i.test(name) && !now.ui.brush ? PASS : cellNamed(name, size),
  );
  const unknown = names.at(cells.indexOf(undefined));
  if (cells.includes(undefined))
    return {
      ui: {
        ...now.ui,
        remark: { code: 'not-a-point', text: truncate(unknown ?? '', LONGEST_QUOTE) },
      },
    };
  const moves = cells.filter((cell) => cell !== undefined);
  return now.ui.brush && moves.length > 0 ? paint(now, moves) : play(now, moves);
}

/** What the node shown has set up so far, if more can be added to it. */
function placementIn(now: Now): Placement {
  const node = shownNode(now);
  const toMove = colourToMove(shownPosition(now));
  return { black: [], white: [], empty: [], ...(takesPlacement(node) && node.placement), toMove };
}

function paint(now: Now, cells: readonly Cell[]): Reaction<Study> {
  const { state, ui } = now;
  const shown = new Stones(shownPosition(now));
  const inherited = new Stones(
    positionAlong(state, ui.path.slice(0, ui.depth + Number(!takesPlacement(shownNode(now))))),
  );
  const placement = placementIn(now);
  const lists = BRUSHES.map((brush) => {
    const painted = [...new Set(cells)].filter((cell) => {
      const wanted = shown.at(cell) === ui.brush ? 'empty' : ui.brush;
      return wanted === brush && wanted !== (inherited.at(cell) ?? 'empty');
    });
    return [...placement[brush].filter((cell) => !cells.includes(cell)), ...painted];
  });
  const [black, white, empty] = lists;
  return {
    ui,
    move: { type: 'set up', node: shownId(now), placement: { ...placement, black, white, empty } },
  };
}

export function giveTurn(now: Now): Reaction<Study> {
  const toMove = opposite(colourToMove(shownPosition(now)));
  return {
    ui: now.ui,
    move: { type: 'set up', node: shownId(now), placement: { ...placementIn(now), toMove } },
  };
}
