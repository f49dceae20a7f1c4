import type { Direction, Point, Rect } from '../../core/geometry';

/** The first of some things that is at a point. */
export function thingAt<T extends Point>(things: readonly T[], at: Point): T | undefined {
  if (things.length === 0) return undefined;
  const { x, y } = at;
  for (let index = 0; index < things.length; index++) {
    const thing = things[index];
    if (thing.x === x && thing.y === y) return thing;
  }
  return undefined;
}

export function cellsWithin({ x, y, width, height }: Rect): Point[] {
  const cells: Point[] = [];
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) cells.push({ x: column, y: row });
  return cells;
}

/** The direction that most nearly leads from one point to another. */
export function bearing(from: Point, to: Point): Direction {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? 'left' : 'right';
  return dy < 0 ? 'up' : 'down';
}
