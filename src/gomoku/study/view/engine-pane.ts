import type { Frame } from '../../../core/draw/frame';
import { drawLine, type Row, rowOf } from '../../../core/draw/lines';
import { ACCENT, MUTED, STRONG } from '../../../core/draw/palette';
import type { Rect } from '../../../core/geometry';
import { t } from '../../../core/language';
import { pad, textWidth, wrap } from '../../../core/text';
import { ADVICE_WORDS } from '../../board/view/report';
import { isOpening } from '../../engine/analysis/balance';
import { colourToMove, nameOf } from '../../rules/board';
import { MOVES_BEFORE_OFFERS } from '../../records/match-record';
import { OFFER_COUNT } from '../../rules/taraguchi';
import type { Position, Verdict } from '../../types';
import { isComplete } from '../computer/questions';
import type { Ui } from '../types';
import { drawShares } from './share-bar';
import { chanceWords, shownChance } from './words';

const DEPTH_WIDTH = 10;

/** Returns how many rows it took, which does not change as the engine thinks. */
export function drawEngine(frame: Frame, area: Rect, ui: Ui, position: Position): number {
  if (ui.engine && ui.balance) return drawBalance(frame, area, ui, position);
  const { analysis, engine, pane } = ui;
  if (!engine) {
    drawLine(frame, rowOf(area, 0), [
      ['t', ACCENT],
      [` ${t`start the engine`}`, MUTED],
    ]);
    frame.setTarget({ ...area, height: 1 }, { keys: ['t'] });
    return 1;
  }
  const numbered = pane !== 'games';
  const rows = numbered ? ui.lineCount : 1;
  const [best] = analysis?.lines ?? [];
  if (!analysis || !best) {
    if (!analysis) drawLine(frame, rowOf(area, 0), [[t`Thinking...`, MUTED]]);
    return 1 + rows;
  }

  const threads = ui.threads > 1 ? ` x${ui.threads}` : '';
  const reached = ` ${t`depth ${analysis.depth}`}${isComplete(analysis) ? ' ' : '+'}`;
  const depth = threads + pad('', DEPTH_WIDTH - textWidth(reached)) + reached;
  const black = colourToMove(position) === 'black' ? shownChance(best) : 1 - shownChance(best);
  drawShares(
    frame,
    { ...rowOf(area, 0), width: area.width - textWidth(depth) },
    { black, draw: 0, white: 1 - black },
  );
  drawLine(frame, rowOf(area, 0), [[depth, MUTED]], 'right');
  analysis.lines
    .slice(0, rows)
    .forEach((verdict, index) =>
      drawVerdict(frame, rowOf(area, 1 + index), verdict, position, numbered ? index : undefined),
    );
  return 1 + rows;
}

/** The most even moves, or the ten fifth moves in two columns, under any advice on the opening. */
function drawBalance(frame: Frame, area: Rect, ui: Ui, position: Position): number {
  const { analysis, pane } = ui;
  const hasFifths = isOpening(position) && position.moves.length === MOVES_BEFORE_OFFERS;
  const rows = hasFifths ? OFFER_COUNT / 2 : ui.lineCount;
  const { advice, lines = [] } = analysis ?? {};
  const heading = advice ? t(ADVICE_WORDS[advice.choice]) : t`The most even moves`;
  const more = analysis && !isComplete(analysis) ? '+' : ' ';
  drawLine(frame, rowOf(area, 0), [analysis ? [heading, ACCENT] : [t`Thinking...`, MUTED]]);
  drawLine(frame, rowOf(area, 0), [[more, MUTED]], 'right');
  const width = hasFifths ? area.width >> 1 : area.width;
  lines.forEach((verdict, index) => {
    const row = {
      x: area.x + Math.floor(index / rows) * width,
      y: area.y + 1 + (index % rows),
      width,
    };
    const shown = hasFifths ? { ...verdict, line: verdict.line.slice(0, 1) } : verdict;
    drawVerdict(frame, row, shown, position, pane === 'games' ? undefined : index);
  });
  if (advice?.even) {
    const move = nameOf(advice.even.line[0], position.size);
    drawLine(frame, rowOf(area, 1 + rows), [
      [t`Most even: ${move} ${chanceWords(advice.even)}`, MUTED],
    ]);
  }
  return 1 + rows + Number(hasFifths);
}

/** With an `index`, the line has the digit that plays it. */
function drawVerdict(
  frame: Frame,
  row: Row,
  verdict: Verdict,
  { size }: Position,
  index: number | undefined,
): void {
  const digit = index === undefined ? undefined : String((index + 1) % 10);
  const [first, ...rest] = verdict.line.map((cell) => nameOf(cell, size));
  const lead = `${chanceWords(verdict).padStart(3)} ${first} `;
  const [following] = wrap(rest.join(' '), row.width - 2 - lead.length);
  drawLine(frame, row, [
    [`${digit ?? ' '} `, ACCENT],
    [lead, STRONG],
    [following, MUTED],
  ]);
  if (digit) frame.setTarget({ ...row, height: 1 }, { keys: [digit] });
}
