import type { Frame } from '../../../core/draw/frame';
import { drawLine, drawLines, paragraph, rowOf } from '../../../core/draw/lines';
import { ACCENT, MUTED, STRONG } from '../../../core/draw/palette';
import type { Rect } from '../../../core/geometry';
import { t } from '../../../core/language';
import { grouped } from '../../../core/text';
import { colourToMove, nameOf, pointOf } from '../../rules/board';
import type { Position } from '../../types';
import type { Explored } from '../types';
import { drawShares } from './share-bar';
import { gamesWords } from './words';

const FIGURES_WIDTH = 19;

/** The moves that the collection's games went on with, and how they scored for the mover. */
export function drawGames(frame: Frame, area: Rect, explored: Explored, position: Position): void {
  const { games, moves, filtered } = explored;
  const heading = filtered ? t`${grouped(games)} {game|games}, filtered` : gamesWords(games);
  drawLine(frame, rowOf(area, 0), [['g', ACCENT], ' ', heading]);
  frame.setTarget({ ...area, height: 1 }, { keys: ['g'] });
  if (moves.length === 0)
    return drawLines(
      frame,
      { ...area, y: area.y + 1, height: area.height - 1 },
      paragraph(t`No game goes on from here.`, area.width, MUTED),
    );

  const mover = colourToMove(position);
  const rows = area.height - 2;
  const shown = moves.slice(0, moves.length > rows ? Math.max(0, rows - 1) : rows);
  drawLine(frame, rowOf(area, 1), [[`  ${t`Move  Games Score`}`, MUTED]]);
  shown.forEach((move, index) => {
    const row = rowOf(area, 2 + index);
    const decided = move.black + move.white + move.draw;
    const score =
      decided > 0 ? `${Math.round((100 * (move[mover] + move.draw / 2)) / decided)}%` : '-';
    const name = nameOf(move.at, position.size);
    drawLine(frame, row, [
      [index < 9 ? `${index + 1} ` : '  ', ACCENT],
      [name.padEnd(3), STRONG],
      grouped(move.games).padStart(8),
      score.padStart(6),
    ]);
    drawShares(
      frame,
      { ...row, x: row.x + FIGURES_WIDTH + 1, width: row.width - FIGURES_WIDTH - 1 },
      move,
    );
    frame.setTarget({ ...row, height: 1 }, { cell: pointOf(move.at, position.size) });
  });
  if (shown.length < moves.length)
    drawLine(frame, rowOf(area, 2 + shown.length), [
      [`  ${t`moves::and ${moves.length - shown.length} more`}`, MUTED],
    ]);
}
