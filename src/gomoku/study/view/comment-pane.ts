import type { Frame } from '../../../core/draw/frame';
import { CARET, drawLines, type Line } from '../../../core/draw/lines';
import { STRONG } from '../../../core/draw/palette';
import { type Rect, scrollTo } from '../../../core/geometry';
import { wrap } from '../../../core/text';
import { partsOf } from '../rules/field';
import type { Field } from '../types';
import { drawScrollArrows } from './scroll-arrows';

/** Holds the caret's place while the text is wrapped. Unicode leaves this code to a program's own use. */
const CARET_MARK = '\ue000';

export function commentRows(text: string, width: number): string[] {
  return text.split('\n').flatMap((line) => wrap(line, width));
}

export function drawComment(frame: Frame, area: Rect, rows: readonly string[], top: number): void {
  drawRows(frame, area, rows, top, (row) => [[row, { fg: 'bright' }]]);
}

export function drawCommentField(frame: Frame, area: Rect, field: Field): void {
  const parts = partsOf(field).map((part) => part.replaceAll(CARET_MARK, '?'));
  const rows = commentRows(parts.join(CARET_MARK), area.width);
  const caretRow = rows.findIndex((row) => row.includes(CARET_MARK));
  drawRows(frame, area, rows, scrollTo(caretRow, area.height, rows.length), (row) => {
    const [before, after] = row.split(CARET_MARK);
    return after === undefined ? [[before, STRONG]] : [[before, STRONG], CARET, [after, STRONG]];
  });
}

function drawRows(
  frame: Frame,
  area: Rect,
  rows: readonly string[],
  top: number,
  lineOf: (row: string) => Line,
): void {
  drawLines(frame, area, rows.slice(top, top + area.height).map(lineOf));
  drawScrollArrows(frame, area, top, rows.length);
}
