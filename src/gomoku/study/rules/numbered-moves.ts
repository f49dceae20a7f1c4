// The side panel's panes, and the moves that it numbers. The board marks those moves, and the digit keys play them.
import type { Cell, Verdict } from '../../types';
import { PANES, type Ui } from '../types';

const DIGITS = 9;

export function listedMoves({ pane, explored, analysis }: Ui): Cell[] {
  if (pane === 'games') return explored?.moves.slice(0, DIGITS).map(({ at }) => at) ?? [];
  return analysis?.lines.map(({ line }) => line[0]) ?? [];
}

/** The engine's line that starts on a point. */
export function lineFrom({ analysis }: Ui, cell: Cell | null): Verdict | undefined {
  return analysis?.lines.find(({ line }) => line[0] === cell);
}

/** The panes that are on offer, in the order in which Tab visits them. */
export function panesOf({ collection }: Ui): Ui['pane'][] {
  return PANES.filter((pane) => pane !== 'games' || collection);
}
