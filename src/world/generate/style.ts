import type { Size } from '../../core/geometry';
import type { Random } from '../../core/random';

/** How one floor is grown. Each floor draws its own, so that floors differ in more than layout. */
export interface FloorStyle {
  /** Taking the oldest connection point spreads out evenly; taking the newest wanders. */
  readonly order: 'breadth-first' | 'depth-first';
  readonly smallestRoom: Size;
  readonly largestRoom: Size;
  readonly longestHallway: number;
  /** The chance that a room opens straight into another. */
  readonly suites: number;
  /** The chance that a hallway goes on round a corner. */
  readonly winding: number;
  /** The chance that a room gets a shortcut, which closes a loop. */
  readonly shortcuts: number;
}

export function chooseStyle(random: Random, { width, height }: Size, grand: boolean): FloorStyle {
  const style: FloorStyle = {
    order: random.pick(['breadth-first', 'depth-first']),
    smallestRoom: { width: 3, height: 2 },
    largestRoom: {
      width: Math.min(random.int(7, 16), Math.floor(width / 4)),
      height: Math.min(random.int(4, 7), Math.floor(height / 3)),
    },
    longestHallway: Math.min(random.int(5, 14), Math.floor(width / 5)),
    suites: random.pick([0, 0.1, 0.3]),
    winding: random.pick([0.25, 0.45, 0.65]),
    shortcuts: random.pick([0.3, 0.5, 0.8]),
  };
  if (!grand) return style;
  const largestRoom = {
    width: Math.min(21, Math.floor(width / 3.5)),
    height: Math.min(9, Math.floor(height / 2.3)),
  };
  const smallestRoom = { width: Math.max(3, Math.floor(largestRoom.width / 3)), height: 3 };
  return { ...style, smallestRoom, largestRoom, longestHallway: 5, suites: 0.6, shortcuts: 1 };
}
