/** `x` counts from the left and `y` from the top, both from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export function step(from: Point, direction: Direction, distance = 1): Point {
  const offset = OFFSETS[direction];
  return { x: from.x + offset.x * distance, y: from.y + offset.y * distance };
}

/** The direction after so many clockwise quarter turns. */
export function rotate(direction: Direction, quarters: 1 | 2 | 3): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) % 4];
}

export function samePoint(a: Point | null | undefined, b: Point | null | undefined): boolean {
  return !!a && !!b && a.x === b.x && a.y === b.y;
}

export function within(size: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return within(rect, { x: x - rect.x, y: y - rect.y });
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Moves a cursor one cell, stopping at the edge. */
export function stepWithin(size: Size, from: Point, direction: Direction): Point {
  const to = step(from, direction);
  return within(size, to) ? to : from;
}

export function centred(area: Rect, { width, height }: Size): Rect {
  const x = area.x + Math.floor((area.width - width) / 2);
  const y = area.y + Math.floor((area.height - height) / 2);
  return { x, y, width, height };
}

export function inset(rect: Rect, columns: number, rows = columns): Rect {
  return {
    x: rect.x + columns,
    y: rect.y + rows,
    width: rect.width - 2 * columns,
    height: rect.height - 2 * rows,
  };
}

/** Where a window of `shown` cells starts so that `focus` is as near its middle as can be. */
export function scrollTo(focus: number, shown: number, total: number): number {
  return clamp(focus - Math.floor(shown / 2), 0, Math.max(0, total - shown));
}

/** Moves the start of a window of `shown` cells no more than it takes to show `focus`. */
export function keepInView(start: number, focus: number, shown: number, total: number): number {
  return clamp(clamp(start, focus - shown + 1, focus), 0, Math.max(0, total - shown));
}
