import type { Frame } from '../../../core/draw/frame';
import { drawButtons } from '../../../core/draw/hints';
import { CARET, drawLine, drawLines, type Line, paragraph, rowOf } from '../../../core/draw/lines';
import { ACCENT, BAD, GOOD, MUTED, STRONG } from '../../../core/draw/palette';
import { drawPanel } from '../../../core/draw/panel';
import type { Situation } from '../../../core/game/game';
import type { Rect } from '../../../core/geometry';
import { message, sentences, t } from '../../../core/language';
import { tail, textWidth, truncate } from '../../../core/text';
import { clockIn } from '../../records/clock';
import { resultScore } from '../../records/list-words';
import { colourToMove, nameOf } from '../../rules/board';
import { endingOnBoard } from '../../rules/referee';
import type { Position } from '../../types';
import { drawBoard } from '../../board/view/board';
import { layOutScreen } from '../../board/view/screen-layout';
import { remarkWords } from '../../board/view/remarks';
import { endingWords, moveNumberWords, ruleName } from '../../board/view/words';
import { hasUnwrittenWork } from '../documents/shelf';
import { partsOf } from '../rules/field';
import {
  departures,
  movesShown,
  shownId,
  shownKnowledge,
  shownNode,
  shownPosition,
} from '../rules/line';
import { lineFrom, panesOf } from '../rules/numbered-moves';
import { openingShown } from '../rules/openings';
import { labelAt } from '../rules/positions';
import { flawAt, headingOf } from '../rules/tree';
import type { Study } from '../types';
import { commentRows, drawComment, drawCommentField } from './comment-pane';
import { drawEngine } from './engine-pane';
import { drawGames } from './games-pane';
import { inscriptionsOf, marksOf } from './marks';
import { drawMoves } from './moves-pane';
import { flawWords, NOTICE_WORDS, playersWords } from './words';

type Now = Situation<Study>;

const PANEL = { widest: 46, tall: 23 };
const STATUS_ROWS = 2;
const COMMENT_ROWS = 3;
const BUTTON_ROWS = 3;
const ROOM_FOR_BUTTONS = 10;
const PANE_NAMES = {
  moves: message`pane::Moves`,
  games: message`pane::Games`,
  comment: message`Comment`,
};
const BRUSH_WORDS = {
  black: message`Setting up black stones.`,
  white: message`Setting up white stones.`,
  empty: message`Erasing stones.`,
};

function below(area: Rect, rows: number): Rect {
  return { ...area, y: area.y + rows, height: area.height - rows };
}

export function view(frame: Frame, now: Now): void {
  const { state, ui } = now;
  const position = shownPosition(now);
  const { size, rule } = position;
  const { board, side } = layOutScreen(frame, size, ui.cursor, PANEL);
  drawBoard(frame, board, position, {
    cursor: ui.cursor,
    ghost: ui.brush || lineFrom(ui, ui.hover) ? undefined : (ui.hover ?? undefined),
    marks: marksOf(now, position, frame.color),
    inscriptions: inscriptionsOf(now, position),
  });

  let rest = drawPanel(frame, side, t`Study: ${ruleName(rule)} ${size}x${size}`);
  if (state.name !== undefined) {
    const sign = hasUnwrittenWork(ui) ? ' *' : '';
    drawLine(frame, rowOf(rest, 0), [
      [truncate(state.name, rest.width - sign.length), STRONG],
      [sign, ACCENT],
    ]);
    rest = below(rest, 1);
  }
  const players = playersWords(state);
  if (players) {
    const winner = headingOf(state).info.ending?.winner;
    const result = winner ? ` ${resultScore(winner)}` : '';
    drawLine(frame, rowOf(rest, 0), [
      [truncate(players, rest.width - textWidth(result)), STRONG],
      [result, MUTED],
    ]);
    rest = below(rest, 1);
  }
  drawLine(frame, rowOf(rest, 0), [[placeWords(now), MUTED]]);
  drawLine(frame, rowOf(rest, 0), [[` ${nameOf(ui.hover ?? ui.cursor, size)}`, MUTED]], 'right');
  drawLines(
    frame,
    { ...below(rest, 1), height: STATUS_ROWS },
    statusLines(now, position, rest.width),
  );
  rest = below(rest, 1 + STATUS_ROWS);
  rest = below(rest, drawEngine(frame, rest, ui, position) + 1);
  drawTabs(frame, rest, now);
  drawPane(frame, below(rest, 1), now, position);
}

function placeWords(now: Now): string {
  const { state, ui } = now;
  const opening = openingShown(now);
  const { length } = movesShown(now);
  const inVariation = departures(state, ui.path.slice(0, ui.depth + 1)).length > 0;
  const parts = [
    moveNumberWords(length),
    inVariation && t`variation`,
    opening && `${opening.code} ${t(opening.name)}`,
  ];
  return parts.filter(Boolean).join(t`clauses::, `);
}

function statusLines(now: Now, position: Position, width: number): Line[] {
  const { field, remark, brush, reviewing } = now.ui;
  const colour = colourToMove(position);
  if (remark !== null) {
    const words =
      typeof remark === 'string' ? t(NOTICE_WORDS[remark]) : remarkWords(remark, position.size);
    return paragraph(words, width, typeof remark === 'string' ? { fg: 'bright' } : { fg: 'bad' });
  }
  if (field && field.kind !== 'comment') {
    const prompt =
      field.kind === 'moves' ? t`At: ` : t`Label ${nameOf(now.ui.cursor, position.size)}: `;
    const [before, after] = partsOf(field);
    return [
      [prompt, [tail(before, width - textWidth(prompt) - 1), STRONG], CARET, [after, STRONG]],
    ];
  }
  if (brush) {
    const next = colour === 'black' ? t`Black moves next.` : t`White moves next.`;
    return paragraph(sentences(t(BRUSH_WORDS[brush]), next), width, ACCENT);
  }
  if (reviewing) return paragraph(t`Reviewing this line...`, width, { fg: 'bright' });
  const flaw = flawAt(now.state, shownId(now));
  if (flaw) return paragraph(flawWords(flaw, position.size), width, BAD);
  const ending = endingOnBoard(position);
  if (ending?.by === 'foul' && shownNode(now).children.length > 0)
    return paragraph(t`Black's move is a foul, but the record goes on.`, width, BAD);
  if (ending) return paragraph(endingWords(ending), width, GOOD);
  const turn = colour === 'black' ? t`Black to move.` : t`White to move.`;
  return [[[turn, { fg: 'bright' }]], [[recordedWords(now), MUTED]]];
}

/**
 * The whole of a label that is pointed at, of which the board has room for little. Otherwise what the record says
 * happened at the move shown, or at its start how the game was played.
 */
function recordedWords(now: Now): string {
  const cell = now.ui.hover ?? now.ui.cursor;
  const label = labelAt(shownKnowledge(now), cell);
  if (label) return t`Label ${nameOf(cell, headingOf(now.state).size)}: ` + label;
  const { swapped, offers, other } = shownNode(now);
  if (offers) return t`Black offered ${offers.length} fifth {move|moves}.`;
  if (swapped) return t`The players swapped.`;
  if (now.ui.depth > 0) return '';
  const { date, ruleText } = headingOf(now.state).info;
  const opening = ruleText?.replace(/^\w+, /, '');
  return [date, clockIn(other), opening === 'Taraguchi-10' ? t`Taraguchi-10` : opening]
    .filter(Boolean)
    .join(' ');
}

function drawTabs(frame: Frame, area: Rect, { ui }: Now): void {
  const panes = panesOf(ui);
  const shown = ui.field?.kind === 'comment' ? 'comment' : ui.pane;
  let { x } = area;
  panes.forEach((pane, index) => {
    const end = frame.write(
      x,
      area.y,
      t(PANE_NAMES[pane]),
      pane === shown ? { ...STRONG, inverse: true } : MUTED,
    );
    const presses = (index - panes.indexOf(ui.pane) + panes.length) % panes.length;
    if (!ui.field && !ui.brush)
      frame.setTarget(
        { ...area, x, width: end - x, height: 1 },
        { keys: Array<string>(presses).fill('tab') },
      );
    x = end + 2;
  });
  if (x + 3 <= area.x + area.width) drawLine(frame, rowOf(area, 0), [['tab', ACCENT]], 'right');
}

function drawPane(frame: Frame, area: Rect, now: Now, position: Position): void {
  const { field, brush, pane, explored, scroll } = now.ui;
  const { comment } = shownKnowledge(now);
  const rows = comment === undefined ? [] : commentRows(comment, area.width);
  if (field?.kind === 'comment') {
    drawCommentField(frame, area, field);
  } else if (pane === 'games') {
    if (explored) drawGames(frame, area, explored, position);
  } else if (pane === 'comment') {
    if (rows.length === 0)
      drawLine(frame, rowOf(area, 0), [
        ['c', ACCENT],
        [` ${t`write a comment`}`, MUTED],
      ]);
    drawComment(frame, area, rows, Math.min(scroll, Math.max(0, rows.length - area.height)));
  } else {
    const height = Math.min(rows.length, COMMENT_ROWS, Math.floor(area.height / 3));
    const buttonRows =
      area.height - height >= ROOM_FOR_BUTTONS && !field && !brush ? BUTTON_ROWS : 0;
    const above = { ...area, height: area.height - buttonRows };
    drawMoves(frame, { ...above, height: above.height - height }, now);
    if (height > 0) drawComment(frame, below(above, above.height - height), rows, 0);
    if (buttonRows > 0) drawButtons(frame, below(area, above.height), buttons());
  }
}

function buttons(): [label: string, text: string, keys?: string[]][] {
  return [
    ['p', t`promote`],
    ['bksp', t`delete`, ['backspace']],
    ['v', t`review`],
    ['b', t`main line`],
    ['o', t`set up`],
    ['l', t`label`],
  ];
}
