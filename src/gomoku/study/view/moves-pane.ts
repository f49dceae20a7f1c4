import type { Frame } from '../../../core/draw/frame';
import { drawLine, type Line, rowOf } from '../../../core/draw/lines';
import { ACCENT, BAD, GOOD, MUTED, type Style } from '../../../core/draw/palette';
import type { Situation } from '../../../core/game/game';
import { type Rect, scrollTo } from '../../../core/geometry';
import { t } from '../../../core/language';
import { textWidth, wrap } from '../../../core/text';
import { moveName } from '../../board/view/words';
import { judgementOf } from '../../records/judgement';
import { continuationsAt, departures, indexOfNode, lineReaching } from '../rules/line';
import { headingOf, nodeAt } from '../rules/tree';
import type { NodeId, State, Study } from '../types';
import { drawScrollArrows } from './scroll-arrows';
import { variationLetter } from './words';

type Now = Situation<Study>;

/** A number, a point, its judgement and a sign for a fork or a comment. */
const COLUMN_WIDTH = 10;
const MOST_VARIATION_ROWS = 5;
const IN_VARIATION: Style = { fg: 'info' };

function wordsOf(state: State, id: NodeId): string {
  const node = nodeAt(state, id);
  const name = node.move
    ? moveName(node.move.at, headingOf(state).size)
    : node.placement
      ? t`setup`
      : '-';
  return name + judgementOf(node);
}

function styleOf(words: string, usual: Style): Style {
  return words.endsWith('?') ? BAD : words.endsWith('!') ? GOOD : usual;
}

/** The line being followed, over the variations that start at the move shown. */
export function drawMoves(frame: Frame, area: Rect, now: Now): void {
  const children = continuationsAt(now);
  const variationRows =
    children.length > 1 ? Math.min(children.length, MOST_VARIATION_ROWS, area.height >> 1) : 0;
  const used = drawCurrentLine(frame, { ...area, height: area.height - variationRows }, now);
  if (variationRows > 0)
    drawVariations(
      frame,
      {
        ...area,
        y: area.y + used,
        height: Math.max(variationRows, Math.min(children.length, area.height - used)),
      },
      now,
    );
}

/** Returns how many rows it took. */
function drawCurrentLine(frame: Frame, area: Rect, now: Now): number {
  const { state, ui } = now;
  const line = lineReaching(now, ui.depth + 1);
  const left = departures(state, line).at(0) ?? Infinity;
  // With an even number of columns, black's moves and white's each stay in columns of their own.
  const columns = Math.max(2, 2 * Math.floor(area.width / (2 * COLUMN_WIDTH)));
  const width = Math.min(COLUMN_WIDTH + 2, Math.floor(area.width / columns));
  const rows = Math.ceil((line.length - 1) / columns);
  const top = scrollTo(Math.floor(Math.max(0, ui.depth - 1) / columns), area.height, rows);
  let number = 0;
  line.slice(0, 1 + (top + area.height) * columns).forEach((id, depth) => {
    const { move, comment, parent } = nodeAt(state, id);
    number += move ? 1 : 0;
    const row = Math.floor((depth - 1) / columns) - top;
    if (parent === null || row < 0) return;
    const cell = { x: area.x + ((depth - 1) % columns) * width, y: area.y + row, width, height: 1 };
    const words = wordsOf(state, id);
    const sign = (nodeAt(state, parent).children.length > 1 ? '+' : '') + (comment ? '*' : '');
    drawLine(frame, cell, [
      [`${move ? number : ''}`.padStart(3), MUTED],
      [depth === ui.depth ? '▸' : ' ', ACCENT],
      [
        words,
        { ...styleOf(words, depth >= left ? IN_VARIATION : {}), inverse: depth === ui.depth },
      ],
      [sign.slice(0, Math.max(0, width - 4 - textWidth(words))), ACCENT],
    ]);
    const steps = Array<string>(Math.abs(depth - ui.depth)).fill(
      depth > ui.depth ? 'right' : 'left',
    );
    frame.setTarget(cell, { keys: steps });
  });
  return Math.min(rows, area.height);
}

function drawVariations(frame: Frame, area: Rect, now: Now): void {
  const { state, ui } = now;
  const children = continuationsAt(now);
  const chosen = Math.max(0, indexOfNode(children, ui.path.at(ui.depth + 1)));
  const top = scrollTo(chosen, area.height, children.length);
  children.slice(top, top + area.height).forEach((child, offset) => {
    const [index, row] = [top + offset, rowOf(area, offset)];
    const [first, ...rest] = preview(state, child);
    const { comment } = nodeAt(state, child);
    const line: Line = [
      [`${index === chosen ? '▸' : ' '}${variationLetter(index)} `, ACCENT],
      [`${first} `, styleOf(first, index > 0 ? IN_VARIATION : {})],
      [comment?.slice(0, 200) ?? wrap(rest.join(' '), row.width - textWidth(first) - 4)[0], MUTED],
    ];
    drawLine(frame, row, line);
    const turns = Array<string>(Math.abs(index - chosen)).fill(index > chosen ? 'down' : 'up');
    frame.setTarget({ ...row, height: 1 }, { keys: [...turns, 'right'] });
  });
  drawScrollArrows(frame, area, top, children.length);
}

const PREVIEWED_MOVES = 12;

function preview(state: State, first: NodeId): string[] {
  const words = [];
  for (
    let id: NodeId | undefined = first;
    id !== undefined && words.length < PREVIEWED_MOVES;
    id = nodeAt(state, id).children.at(0)
  )
    words.push(wordsOf(state, id));
  return words;
}
