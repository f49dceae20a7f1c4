import type { Frame } from '../../../core/draw/frame';
import { drawPanel } from '../../../core/draw/panel';
import type { Situation } from '../../../core/game/game';
import { t } from '../../../core/language';
import { colourOfMove } from '../../rules/board';
import { drawBoard } from '../../board/view/board';
import { type Mark, numberedStone } from '../../board/view/board-contents';
import { layOutScreen } from '../../board/view/screen-layout';
import { isPlayersTurn, lineOnShow, positionAfter } from '../rules/attempt';
import type { Training } from '../types';
import { drawSidePanel } from './side-panel';

type Now = Situation<Training>;

const PANEL = { widest: 37, tall: 21 };

export function view(frame: Frame, now: Now): void {
  const { state, ui } = now;
  const { start, ending } = state;
  const line = lineOnShow(state, ui);
  const shown = ui.hands.review ?? line.length;
  const focus = (ending && (line.at(shown) ?? line.at(-1))) ?? ui.hands.cursor;
  const { board, side } = layOutScreen(frame, start.size, focus, PANEL);
  drawBoard(frame, board, positionAfter(start, line.slice(0, shown)), {
    cursor: ending ? undefined : ui.hands.cursor,
    ghost: isPlayersTurn(state) ? (ui.hands.hover ?? undefined) : undefined,
    marks: movesToCome(now).slice(shown),
  });
  drawSidePanel(frame, drawPanel(frame, side, t`Training`), now);
}

/** Marks the moves of the line on show, with the numbers that they have in the panel's list. */
function movesToCome({ state, ui }: Now): Mark[] {
  const { start } = state;
  return lineOnShow(state, ui).map((cell, step) => {
    const number = step + 1;
    const colour = colourOfMove(start, start.moves.length + step);
    return { ...numberedStone(cell, colour, number % 10), label: String(number) };
  });
}
