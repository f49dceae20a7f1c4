import type { Point } from '../../core/geometry';
import { type Terrain, tileAt } from '../content/terrain';

export const SIGHT_RADIUS = 10;

/** A slope as a fraction, so that no rounding can make a sighting one-way. */
type Slope = readonly [across: number, ahead: number];

/** For each quarter of the view: the step ahead, then the step across. */
const QUADRANTS = [
  [0, -1, 1, 0],
  [0, 1, 1, 0],
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
] as const;

/**
 * Calls `see` for every cell in view, some of them twice. This is symmetric shadowcasting: a floor
 * cell counts only if its centre is lit, so whoever you can see can see you.
 */
export function scanView(terrain: Terrain, eye: Point, see: (x: number, y: number) => void): void {
  see(eye.x, eye.y);
  for (const [aheadX, aheadY, acrossX, acrossY] of QUADRANTS) {
    const scanRow = (ahead: number, from: Slope, to: Slope): void => {
      if (ahead > SIGHT_RADIUS) return;
      const first = Math.floor((2 * ahead * from[0] + from[1]) / (2 * from[1]));
      const last = Math.ceil((2 * ahead * to[0] - to[1]) / (2 * to[1]));
      let lastWasClear: boolean | undefined;
      for (let across = first; across <= last; across++) {
        const x = eye.x + ahead * aheadX + across * acrossX;
        const y = eye.y + ahead * aheadY + across * acrossY;
        const clear = tileAt(terrain, x, y).transparent;
        const centreLit = across * from[1] >= ahead * from[0] && across * to[1] <= ahead * to[0];
        if ((centreLit || !clear) && inRange(ahead, across)) see(x, y);

        if (clear && lastWasClear === false) from = [2 * across - 1, 2 * ahead];
        if (!clear && lastWasClear) scanRow(ahead + 1, from, [2 * across - 1, 2 * ahead]);
        lastWasClear = clear;
      }
      if (lastWasClear) scanRow(ahead + 1, from, to);
    };
    scanRow(1, [-1, 1], [1, 1]);
  }
}

function inRange(dx: number, dy: number): boolean {
  return dx * dx + dy * dy <= SIGHT_RADIUS * (SIGHT_RADIUS + 1);
}

/** What is remembered of the terrain after looking round from `eye`. */
export function remember(remembered: Terrain, terrain: Terrain, eye: Point): Terrain {
  let rows: string[] | undefined;
  scanView(terrain, eye, (x, y) => {
    const symbol = terrain[y]?.[x];
    if (symbol === undefined || (rows ?? remembered)[y][x] === symbol) return;
    rows ??= [...remembered];
    rows[y] = rows[y].slice(0, x) + symbol + rows[y].slice(x + 1);
  });
  return rows ?? remembered;
}

/** Answers whether a cell is in view. */
export function fieldOfView(terrain: Terrain, eye: Point): (x: number, y: number) => boolean {
  const side = 2 * SIGHT_RADIUS + 1;
  const indexOf = (x: number, y: number): number =>
    (y - eye.y + SIGHT_RADIUS) * side + (x - eye.x + SIGHT_RADIUS);
  const seen = new Uint8Array(side * side);
  scanView(terrain, eye, (x, y) => (seen[indexOf(x, y)] = 1));
  return (x, y) => inRange(x - eye.x, y - eye.y) && seen[indexOf(x, y)] === 1;
}
