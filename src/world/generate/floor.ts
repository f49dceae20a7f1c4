import { inset, type Point, type Size } from '../../core/geometry';
import { Random } from '../../core/random';
import type { Seed } from '../../core/seed';
import { type Terrain, TILES, withSymbol } from '../content/terrain';
import { chooseCharacter } from './character';
import { Colony } from './colony';
import { addLoops } from './loops';
import { HALLWAY, Plan, type Room, type Stroke } from './plan';
import { Survey } from './survey';

export const DEEPEST = 1;

export interface Lock extends Point {
  readonly key: Point;
}

/** A floor as generated, before anyone has played on it. */
export interface Floor extends Size {
  readonly seed: Seed;
  readonly depth: number;
  readonly terrain: Terrain;
  readonly rooms: readonly Room[];
  readonly start: Point;
  readonly exit: Point;
  readonly locks: readonly Lock[];
  readonly strokes: readonly Stroke[];
}

const LEAST_COVERAGE = 0.55;
const FEWEST_ROOMS = 5;
const MOST_SPREADS = 6;

/** Draws floors from the seed's stream until one keeps every rule, which the first mostly does. */
export function generateFloor(seed: Seed, depth: number, size: Size): Floor {
  const random = Random.stream(seed, 'terrain', depth);
  for (;;) {
    const floor = tryFloor(new Plan(size), random);
    if (floor) return { seed, depth, ...floor };
  }
}

function tryFloor(plan: Plan, random: Random): Omit<Floor, 'seed' | 'depth'> | undefined {
  const character = chooseCharacter(random, plan);
  const colony = new Colony(plan, character, random);
  colony.found();
  let spreads = 0;
  do {
    if (spreads++ === MOST_SPREADS) return undefined;
    colony.spread();
  } while (plan.coverage() < LEAST_COVERAGE);
  if (plan.rooms.length < FEWEST_ROOMS) return undefined;

  // The way out is the farthest room with a single doorway, and that doorway gets the lock.
  const { width, height, rooms, strokes } = plan;
  const startRoom = random.pick(rooms);
  const start = middleOf(startRoom);
  const survey = new Survey(plan).walk(plan.cellOf(start));
  const stepsTo = (room: Room): number => survey.stepsTo(plan.cellOf(middleOf(room)));
  const leaves = rooms.filter((room) => room !== startRoom && doorways(plan, room).length === 1);
  const exitRoom = highest(leaves, stepsTo);
  const [door] = doorways(plan, exitRoom);
  if (!addLoops(plan, survey, exitRoom, character, random) || !hasCorner(plan)) return undefined;

  // The key lies as far as it can from both the start and the door.
  const others = rooms.filter((room) => room !== startRoom && room !== exitRoom);
  survey.walk(plan.cellOf(start));
  const fromStart = others.map(stepsTo);
  survey.walk(plan.cellOf(door));
  const keyRoom = highest(others, (room, index) => Math.min(fromStart[index], stepsTo(room)));
  const key = {
    x: keyRoom.x + random.int(0, keyRoom.width - 1),
    y: keyRoom.y + random.int(0, keyRoom.height - 1),
  };

  const exit = middleOf(exitRoom);
  let terrain = withSymbol(plan.terrain(), door.x, door.y, TILES.lockedDoor.symbol);
  terrain = withSymbol(terrain, exit.x, exit.y, TILES.stairs.symbol);
  return { width, height, terrain, rooms, start, exit, locks: [{ ...door, key }], strokes };
}

function middleOf({ x, y, width, height }: Room): Point {
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

function doorways(plan: Plan, room: Room): Point[] {
  const { x, y, width, height } = inset(room, -1);
  const wall: Point[] = [];
  for (let across = x; across < x + width; across++) {
    wall.push({ x: across, y }, { x: across, y: y + height - 1 });
  }
  for (let down = y + 1; down < y + height - 1; down++) {
    wall.push({ x, y: down }, { x: x + width - 1, y: down });
  }
  return wall.filter((point) => plan.isOpen(plan.cellOf(point)));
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
