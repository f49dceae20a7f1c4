import type { Frame } from '../../../core/draw/frame';
import { CARET, drawLine, drawLines, type Line, paragraph, rowOf } from '../../../core/draw/lines';
import { ACCENT, BAD, GOOD, MUTED, STRONG } from '../../../core/draw/palette';
import { drawPanel } from '../../../core/draw/panel';
import type { Rect } from '../../../core/geometry';
import { t } from '../../../core/language';
import { capitalize, clockWords, pad } from '../../../core/text';
import { nameOf } from '../../rules/board';
import { hasColours, isChoosing, seatOf, seatToAct } from '../../rules/turn';
import { type BoardUi, type Clocks, COLOURS, type Match, PASS, type Seat } from '../../types';
import { drawBoard } from './board';
import type { Mark } from './board-contents';
import { layOutScreen } from './screen-layout';
import { stoneSpan } from './glyph-stones';
import { openingMarks } from './opening-marks';
import { remarkWords } from './remarks';
import { moveName, moveNumberWords, ruleName, turnWords } from './words';

/** A game as one screen sees it, whether it is played here or on a server. */
export interface TableView {
  readonly match: Match;
  readonly hands: BoardUi;
  /** The players' names, by seat. */
  readonly names: readonly string[];
  /** The seat at this keyboard, where there is just one. */
  readonly you?: Seat;
  /** Whether this keyboard may place the next stone. */
  readonly canMoveHere: boolean;
  readonly msLeft: number | null;
  /** The time that each seat has left, if the game has a time control. */
  readonly clocks?: Clocks;
  /** Replaces the usual words about whose turn it is. */
  readonly status?: string;
  readonly marks?: readonly Mark[];
  readonly title?: string;
  /** The seats whose undos are worth showing, if not both. */
  readonly undoers?: readonly Seat[];
}

const PANEL = { widest: 37, tall: 21 };
const STATUS_ROWS = 3;

/** Draws the board and the top of the side panel, and returns what is left of the panel. */
export function drawTable(frame: Frame, table: TableView): Rect {
  const { match, hands } = table;
  const shown = match.moves.slice(0, hands.review ?? undefined);
  const placing = table.canMoveHere && !match.ending && !isChoosing(match);
  const lastStone = match.ending ? shown.findLast((cell) => cell !== PASS) : undefined;
  const { board, side } = layOutScreen(frame, match.size, lastStone ?? hands.cursor, PANEL);
  drawBoard(
    frame,
    board,
    { ...match, moves: shown },
    {
      cursor: match.ending ? undefined : hands.cursor,
      ghost: placing ? (hands.hover ?? undefined) : undefined,
      marks: [...openingMarks(match, frame.ascii), ...(table.marks ?? [])],
    },
  );

  const panel = drawPanel(
    frame,
    side,
    table.title ?? `${capitalize(ruleName(match.rule))} ${match.size}x${match.size}`,
  );
  drawPlayers(frame, panel, table);

  const { length } = match.moves;
  const progress =
    hands.review === null ? moveNumberWords(length) : t`Move ${hands.review} of ${length}`;
  drawLine(frame, rowOf(panel, 5), [[progress, MUTED]]);
  if (!match.ending)
    drawLine(
      frame,
      rowOf(panel, 5),
      [[t`Cursor ${nameOf(hands.cursor, match.size)}`, MUTED]],
      'right',
    );
  const status = statusLines(table, panel.width);
  // A remark disappears at the next key, so a long one may cover the rows below for a moment.
  const rows = hands.remark ? Math.max(STATUS_ROWS, status.length) : STATUS_ROWS;
  drawLines(frame, { ...panel, y: panel.y + 6, height: rows }, status);
  return { ...panel, y: panel.y + 6 + rows, height: panel.height - 6 - rows };
}

function drawPlayers(
  frame: Frame,
  panel: Rect,
  { match, names, msLeft, clocks, undoers = [0, 1] }: TableView,
): void {
  COLOURS.forEach((colour, index) => {
    const seat = seatOf(match, colour);
    const acting = !match.ending && seatToAct(match) === seat;
    const stone = hasColours(match) ? stoneSpan(frame, colour) : ' ? ';
    drawLine(frame, rowOf(panel, 2 * index), [
      [acting ? '▸' : ' ', ACCENT],
      stone,
      ' ',
      [names[seat], acting ? STRONG : {}],
    ]);

    const below = { ...rowOf(panel, 2 * index + 1), x: panel.x + 5, width: panel.width - 5 };
    if (undoers.includes(seat))
      drawLine(frame, below, [[t`${match.undosLeft[seat]} {undo|undos} left`, MUTED]]);
    const resting = clocks?.[seat] ?? (match.clock && match.clock * 1000);
    if (resting === null) return;
    const lost = match.ending?.by === 'time' && match.ending.winner !== colour;
    const ms = lost ? 0 : acting && !clocks && msLeft !== null ? msLeft : resting;
    drawLine(
      frame,
      below,
      [[clockWords(ms), acting || lost ? (ms <= 5000 ? BAD : STRONG) : MUTED]],
      'right',
    );
  });
}

function statusLines({ match, hands, names, you, status }: TableView, width: number): Line[] {
  if (hands.typed !== null) return [[t`Play at: `, [hands.typed, STRONG], CARET]];
  if (hands.resigning) return paragraph(t`Resign this game? y confirms.`, width, BAD);
  if (hands.remark !== null)
    return paragraph(remarkWords(hands.remark, match.size), width, { fg: 'bad' });
  return paragraph(
    status ?? turnWords(match, names, you),
    width,
    match.ending && hands.review === null ? GOOD : { fg: 'bright' },
  );
}

/** The latest moves that fit, two to a line. Every stone has a number of its own. */
export function drawMoves(frame: Frame, area: Rect, { match, hands }: TableView): void {
  const shown = match.moves.slice(0, hands.review ?? undefined);
  const rounds = Math.ceil(shown.length / 2);
  const first = Math.max(0, rounds - area.height);
  const lines = Array.from({ length: rounds - first }, (_, offset): Line => {
    const round = first + offset;
    return shown.slice(2 * round, 2 * round + 2).flatMap((cell, side): Line => {
      const number = 2 * round + side + 1;
      return [
        [`${String(number).padStart(3)} `, MUTED],
        [pad(moveName(cell, match.size), 5), number === shown.length ? STRONG : {}],
      ];
    });
  });
  drawLines(frame, area, lines);
}
