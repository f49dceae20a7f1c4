// The rooms and hallways from which every floor is made, and where its doors and key go.
import { inset, type Point, type Size } from '../../core/geometry';
import type { Random } from '../../core/random';
import { Colony } from './colony';
import { Distances } from './distances';
import { addLoops } from './loops';
import { HALLWAY, Plan, type Room } from './plan';
import { chooseStyle, type FloorStyle } from './style';

/** A room with one way in. */
interface Chamber {
  readonly room: Room;
  readonly door: Point;
}

export interface Layout {
  readonly plan: Plan;
  readonly start: Point;
  readonly key: Point;
  readonly exit: Chamber;
  readonly vault: Chamber | undefined;
}

interface Brief {
  /** Large rooms that open into each other. */
  readonly grand: boolean;
  /** The way out must have room for a fight. */
  readonly arena: boolean;
}

const LEAST_COVERAGE = 0.55;
const FEWEST_ROOMS = 5;
const MOST_SPREADS = 6;

/** Draws layouts from the stream until one keeps every rule, which the first mostly does. */
export function layOut(size: Size, brief: Brief, random: Random): Layout {
  for (;;) {
    const plan = new Plan(size);
    const style = chooseStyle(random, size, brief.grand);
    const layout = grow(plan, style, random) && assign(plan, style, brief, random);
    if (layout) return layout;
  }
}

function grow(plan: Plan, style: FloorStyle, random: Random): boolean {
  const colony = new Colony(plan, style, random);
  colony.found();
  for (let spreads = 0; spreads < MOST_SPREADS; spreads++) {
    colony.spread();
    if (plan.coverage() >= LEAST_COVERAGE) return plan.rooms.length >= FEWEST_ROOMS;
  }
  return false;
}

function assign(
  plan: Plan,
  style: FloorStyle,
  { arena }: Brief,
  random: Random,
): Layout | undefined {
  const { rooms } = plan;
  const startRoom = random.pick(rooms);
  const start = middleOf(startRoom);
  const distances = new Distances(plan).walk(plan.cellOf(start));
  const stepsTo = (room: Room): number => distances.stepsTo(plan.cellOf(middleOf(room)));
  const chambers: Chamber[] = [];
  for (const room of rooms) {
    const doors = doorways(plan, room);
    if (room !== startRoom && doors.length === 1) chambers.push({ room, door: doors[0] });
  }

  // The way out is the farthest chamber, and the vault is the smallest of the others.
  const { width, height } = style.largestRoom;
  const exits = chambers.filter(
    ({ room }) => !arena || (2 * room.width > width && 2 * room.height > height),
  );
  if (exits.length === 0) return undefined;
  const exit = highest(exits, ({ room }) => stepsTo(room));
  const spare = chambers.filter((chamber) => chamber !== exit);
  const vault =
    spare.length > 0 ? highest(spare, ({ room }) => -room.width * room.height) : undefined;
  const sealed = vault ? [exit.room, vault.room] : [exit.room];
  if (!addLoops(plan, distances, sealed, style, random) || !hasCorner(plan)) return undefined;

  // The key lies as far as it can from both the start and the door.
  const others = rooms.filter((room) => room !== startRoom && !sealed.includes(room));
  distances.walk(plan.cellOf(start));
  const fromStart = others.map(stepsTo);
  distances.walk(plan.cellOf(exit.door));
  const keyRoom = highest(others, (room, index) => Math.min(fromStart[index], stepsTo(room)));
  return { plan, start, key: somewhereIn(keyRoom, random), exit, vault };
}

export function somewhereIn({ x, y, width, height }: Room, random: Random): Point {
  return { x: x + random.int(0, width - 1), y: y + random.int(0, height - 1) };
}

export function middleOf({ x, y, width, height }: Room): Point {
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

function doorways(plan: Plan, room: Room): Point[] {
  const { x, y, width, height } = inset(room, -1);
  const doors: Point[] = [];
  for (let down = y; down < y + height; down++) {
    const stride = down === y || down === y + height - 1 ? 1 : width - 1;
    for (let across = x; across < x + width; across += stride) {
      if (plan.isOpen(down * plan.width + across)) doors.push({ x: across, y: down });
    }
  }
  return doors;
}

/** Whether some hallway turns. */
function hasCorner(plan: Plan): boolean {
  return plan.ground.some(
    (ground, cell) =>
      ground === HALLWAY &&
      plan.exits(cell) === 2 &&
      plan.isOpen(cell - 1) !== plan.isOpen(cell + 1),
  );
}

function highest<T>(items: readonly T[], value: (item: T, index: number) => number): T {
  const values = items.map(value);
  return items[values.indexOf(values.reduce((a, b) => Math.max(a, b)))];
}
