// The tray is the part of a puzzle that never moves: its walls, gates and target. This file also reads and writes
// a walled board's standard notation.
import { DIRECTIONS, type Point, type Size, step } from '../../core/geometry';
import { BOARD, MARKS } from '../content/pieces';
import type { Board } from '../types';
import { isRushHour, LETTER, rushHourRows, SIDE } from './rush-hour';
import { pieceCovering } from './shapes';

/** A character for each cell, by row. */
export type Grid = readonly (readonly string[])[];

export interface Tray extends Size {
  /** Only walls, gates, the target and free cells. */
  readonly ground: Grid;
  /** Only a Rush Hour board has this: the row in which there is a way out to the right. */
  readonly exitRow?: number;
}

const CLASSIC_LAYOUT = /^([^/\s]{4}\/){4}[^/\s]{4}$/u;
const CLASSIC_TRAY: Tray = {
  ...BOARD,
  ground: ['    ', '    ', '    ', ' .. ', ' .. '].map((row) => [...row]),
};
const GROUND: readonly string[] = [MARKS.wall, MARKS.gate, MARKS.free, MARKS.target];

export function isClassic(layout: string): boolean {
  return CLASSIC_LAYOUT.test(layout);
}

export function isWalled(layout: string): boolean {
  return !isClassic(layout) && !isRushHour(layout);
}

/**
 * Joins the rows with `/`. It uses line ends instead if `/` labels a piece, or if the result would look like a
 * classic layout.
 */
export function writeGrid(grid: Grid): string {
  const rows = grid.map((row) => row.join(''));
  const slashed = rows.join('/');
  return isWalled(slashed) && !rows.some((row) => row.includes('/'))
    ? slashed
    : `${rows.join('\n')}\n`;
}

export function gridOf(layout: string): string[][] {
  if (isRushHour(layout)) return rushHourRows(layout);
  return (layout.endsWith('\n') ? layout.slice(0, -1).split('\n') : layout.split('/')).map(
    (row) => [...row],
  );
}

export function isPiece(character: string): boolean {
  return !GROUND.includes(character);
}

/** What a walled board still needs before it is a puzzle. */
export function missingPart(grid: Grid): 'goal' | 'target' | undefined {
  return (['goal', 'target'] as const).find(
    (part) => !grid.some((row) => row.includes(MARKS[part])),
  );
}

/** Whether the goal piece, wherever it starts, could lie wholly on the target. */
export function targetHoldsGoal(grid: Grid): boolean {
  const cellsMarked = (mark: string): Point[] =>
    grid.flatMap((row, y) => row.flatMap((cell, x) => (cell === mark ? [{ x, y }] : [])));
  const goal = cellsMarked(MARKS.goal);
  return cellsMarked(MARKS.target).some((first) =>
    goal.every(
      ({ x, y }) => grid[first.y + y - goal[0].y]?.[first.x + x - goal[0].x] === MARKS.target,
    ),
  );
}

/** Lists the pieces in reading order. All the cells with one character are one piece, even if they do not touch. */
export function piecesIn(grid: Grid): Board {
  const cells = new Map<string, Point[]>();
  grid.forEach((row, y) =>
    row.forEach(
      (label, x) => isPiece(label) && cells.set(label, [...(cells.get(label) ?? []), { x, y }]),
    ),
  );
  return [...cells].map(([label, own]) => pieceCovering(label, own));
}

let latest: { readonly layout: string; readonly tray: Tray } | undefined;

/** The latest tray is cached, since it is needed for every step of every piece. */
export function trayOf(layout: string): Tray {
  if (latest?.layout !== layout)
    latest = {
      layout,
      tray: isClassic(layout)
        ? CLASSIC_TRAY
        : isRushHour(layout)
          ? rushHourTray(layout)
          : trayIn(gridOf(layout)),
    };
  return latest.tray;
}

/** Rush Hour's target is the right end of the goal car's lane. */
function rushHourTray(layout: string): Tray {
  const exitRow = Math.floor(layout.indexOf(LETTER.goal) / SIDE);
  const length = layout.lastIndexOf(LETTER.goal) - layout.indexOf(LETTER.goal) + 1;
  const ground = rushHourRows(layout).map((row, y) =>
    row.map((cell, x) =>
      cell === LETTER.wall
        ? MARKS.wall
        : y === exitRow && x >= SIDE - length
          ? MARKS.target
          : MARKS.free,
    ),
  );
  return { width: SIDE, height: SIDE, ground, exitRow };
}

export function trayIn(grid: Grid): Tray {
  const ground = grid.map((row) => row.map((cell) => (isPiece(cell) ? MARKS.free : cell)));
  return { width: ground[0].length, height: ground.length, ground };
}

/** Whether a piece may stand on a cell, other pieces aside. */
export function canEnter({ ground }: Tray, { x, y }: Point, isGoalPiece: boolean): boolean {
  const cell = ground[y]?.[x] ?? MARKS.wall;
  return cell !== MARKS.wall && (isGoalPiece || cell !== MARKS.gate);
}

/** Gives nothing for the classic board, which is drawn in its own way. */
export function walledTray(layout: string): Tray | undefined {
  return isClassic(layout) ? undefined : trayOf(layout);
}

/** The cells that are joined to some others without crossing a wall or a gate. */
export function cellsReached(tray: Tray, starts: readonly Point[]): Point[] {
  const found = new Map<number, Point>();
  const queue = [...starts];
  for (const cell of queue) {
    const index = cell.y * tray.width + cell.x;
    if (!canEnter(tray, cell, false) || found.has(index)) continue;
    found.set(index, cell);
    queue.push(...DIRECTIONS.map((direction) => step(cell, direction)));
  }
  return [...found.values()];
}
