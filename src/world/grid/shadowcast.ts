import type { Point } from '../../core/geometry';
import type { CellTest } from './pathfinding';

export function inRange(dx: number, dy: number, radius: number): boolean {
  return dx * dx + dy * dy <= radius * (radius + 1);
}

/** The cells that sight passes through, and whatever collects those that are in line. It may be given one twice. */
interface Clear {
  has(x: number, y: number): boolean;
}
interface Found {
  add(x: number, y: number): void;
}

/** One quarter of a view, which is scanned a row at a time: `ahead` counts the rows, and `across` runs along one. */
class Quadrant {
  constructor(
    private readonly eyeX: number,
    private readonly eyeY: number,
    private readonly aheadX: number,
    private readonly aheadY: number,
    private readonly radius: number,
    private readonly clear: Clear,
    private readonly found: Found,
  ) {}

  /** Scans between two slopes. They are fractions, so that no rounding can make a sighting one-way. */
  scan(
    ahead: number,
    fromAcross: number,
    fromAhead: number,
    toAcross: number,
    toAhead: number,
  ): void {
    const { aheadX, aheadY, radius, clear: cells, found } = this;
    for (; ahead <= radius; ahead++) {
      const first = Math.floor((2 * ahead * fromAcross + fromAhead) / (2 * fromAhead)) | 0;
      const last = Math.ceil((2 * ahead * toAcross - toAhead) / (2 * toAhead)) | 0;
      const rowX = (this.eyeX + ahead * aheadX) | 0;
      const rowY = (this.eyeY + ahead * aheadY) | 0;
      // Only a row's end cells can have their centres outside the slopes.
      const firstInLine = first * fromAhead >= ahead * fromAcross;
      const lastInLine = last * toAhead <= ahead * toAcross;
      const widest = radius * (radius + 1) - ahead * ahead;
      let lastWasClear = false;
      for (let across = first; across <= last; across++) {
        const x = aheadX === 0 ? rowX + across : rowX;
        const y = aheadX === 0 ? rowY : rowY + across;
        const clear = cells.has(x, y);
        const centreInLine = (across > first || firstInLine) && (across < last || lastInLine);
        if ((centreInLine || !clear) && across * across <= widest) found.add(x, y);

        if (clear && !lastWasClear && across > first) {
          fromAcross = 2 * across - 1;
          fromAhead = 2 * ahead;
        } else if (!clear && lastWasClear) {
          this.scan(ahead + 1, fromAcross, fromAhead, 2 * across - 1, 2 * ahead);
        }
        lastWasClear = clear;
      }
      if (!lastWasClear) return;
    }
  }
}

/**
 * Finds every cell in line of sight. This is symmetric shadowcasting: a clear cell counts only if its centre is in
 * line, so whoever you can see can see you.
 */
export function findInLine({ x, y }: Point, radius: number, clear: Clear, found: Found): void {
  found.add(x, y);
  new Quadrant(x, y, 0, -1, radius, clear, found).scan(1, -1, 1, 1, 1);
  new Quadrant(x, y, 0, 1, radius, clear, found).scan(1, -1, 1, 1, 1);
  new Quadrant(x, y, 1, 0, radius, clear, found).scan(1, -1, 1, 1, 1);
  new Quadrant(x, y, -1, 0, radius, clear, found).scan(1, -1, 1, 1, 1);
}

/** A class, so that the scan meets only this and patches, and V8 can inline both. */
class Callbacks implements Clear, Found {
  constructor(
    private readonly isClear: CellTest,
    private readonly see: Found['add'],
  ) {}

  has(x: number, y: number): boolean {
    return this.isClear(x, y);
  }

  add(x: number, y: number): void {
    this.see(x, y);
  }
}

/** Calls `see` for each cell in line of sight, and for some of them twice. */
export function shadowcast(eye: Point, radius: number, isClear: CellTest, see: Found['add']): void {
  const callbacks = new Callbacks(isClear, see);
  findInLine(eye, radius, callbacks, callbacks);
}

/** The cells after `from` on the straightest way to `to`. */
export function lineBetween(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length }, (_, index) => ({
    x: (from.x + Math.round((dx * (index + 1)) / length)) | 0,
    y: (from.y + Math.round((dy * (index + 1)) / length)) | 0,
  }));
}
