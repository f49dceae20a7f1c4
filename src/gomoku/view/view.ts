import type { Frame } from '../../core/draw/frame';
import { drawButtons } from '../../core/draw/hints';
import type { Situation } from '../../core/game';
import type { Gomoku } from '../parts';
import { drawMoves, drawTable, type TableView } from './table';

const BUTTONS = [
  ['/', 'type move'],
  ['b', 'undo two'],
  ['o', 'draw'],
  ['r', 'resign'],
] as const;

export function view(
  frame: Frame,
  { state: { match, names }, ui: { hands, msLeft } }: Situation<Gomoku>,
): void {
  const table: TableView = { match, hands, names, inHand: true, msLeft };
  const rest = drawTable(frame, table);
  const buttonRows = match.ending ? 0 : BUTTONS.length / 2;
  drawMoves(frame, { ...rest, height: rest.height - buttonRows - 1 }, table);
  if (!match.ending) drawButtons(frame, { ...rest, y: rest.y + rest.height - buttonRows }, BUTTONS);
}
