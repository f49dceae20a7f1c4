// A floor that is grown round set pieces.
import { contains, distance, inset, neighbours, pointAt, type Point } from '../../core/geometry';
import { Random } from '../../core/random';
import type { FloorRecipe } from '../content/edition';
import type { SetPieceRegion } from '../content/region';
import { isSafeFooting, tileAt } from '../content/tiles';
import { editionOf } from '../editions';
import { reachable } from '../grid/pathfinding';
import { Colony } from './colony';
import { Distances } from './distances';
import { furnish } from './furniture';
import { middleOf } from './layout';
import { addLoops } from './loops';
import { Plan } from './plan';
import { populate } from './populate';
import { regionsAt, STAIRS_PER_FLOOR } from './region-choice';
import {
  choosePieces,
  connectPieces,
  entrancesOf,
  paintPieces,
  placePieces,
  type Fitted,
} from './set-pieces';
import type { Setting } from './spots';
import { chooseStyle } from './style';
import { landscape } from './terrain';
import type { Floor, Site } from './types';

const USUAL_SIZE = { width: 80, height: 21 };
const LEAST_COVERAGE = 0.4;
const FEWEST_ROOMS = 3;
const MOST_SPREADS = 4;
/** No set piece with a monster in it is nearer the start than this. */
const PEACE = 7;

/** Draws floors from the stream until one keeps every rule, which the first mostly does. */
export function setPieceFloor(site: Site, region: SetPieceRegion): Floor {
  const { recipe } = editionOf(site);
  if (!recipe) throw new RangeError('An edition with set pieces needs a recipe.');
  const random = Random.stream(site.seed, 'terrain', region.id);
  const kinds = choosePieces(site, region, recipe, random);
  for (;;) {
    const plan = new Plan(region.size ?? USUAL_SIZE);
    const pieces = placePieces(plan, kinds, recipe, random);
    if (!grow(plan, region, random) || !connectPieces(plan, pieces)) continue;
    const start = startOf(plan, pieces);
    if (!start) continue;

    const kept = plan.reserved.slice();
    for (const cell of [start, ...pieces.flatMap(entrancesOf).map(({ outside }) => outside)])
      kept[plan.cellOf(cell)] = 1;
    const canvas = landscape(plan, kept, region, random);
    paintPieces(canvas, pieces);
    furnish(canvas, region, random);
    const terrain = plan.terrain(canvas.symbols);
    const floor = finish(site, region, recipe, { plan, terrain, pieces, start });
    if (floor) return floor;
  }
}

function grow(plan: Plan, { shape }: SetPieceRegion, random: Random): boolean {
  const style = chooseStyle(random, plan, shape === 'halls');
  const colony = new Colony(plan, style, random);
  colony.found();
  for (let spreads = 0; spreads < MOST_SPREADS; spreads++) colony.spread();
  const taken = plan.reserved.reduce((sum, cell) => sum + cell, 0) / plan.reserved.length;
  if (plan.rooms.length < FEWEST_ROOMS || plan.coverage() + taken < LEAST_COVERAGE) return false;
  // A way round matters more to someone who sneaks, so every room is tried for one.
  addLoops(plan, new Distances(plan), [], { ...style, shortcuts: 1 }, random);
  return true;
}

/** The start is where a set piece marks it, or else in the room that is farthest from the way out. */
function startOf(plan: Plan, pieces: readonly Fitted[]): Point | undefined {
  const marked = pieces.flatMap(({ cells }) => cells).find(({ mark }) => mark === '@');
  if (marked) return pointAt(marked);
  const calm = plan.rooms
    .map(middleOf)
    .filter((point) => pieces.every((piece) => !contains(inset(piece, -PEACE, -2), point)));
  const [farthest] = calm.sort((a, b) => distance(b, pieces[0]) - distance(a, pieces[0]));
  return farthest && 2 * distance(farthest, pieces[0]) >= plan.width ? farthest : undefined;
}

/**
 * Checks a floor and stocks it. Gives nothing unless every entrance of a set piece, and every way out but a branch's,
 * can be reached on safe ground with no item but the key.
 */
function finish(
  site: Site,
  region: SetPieceRegion,
  recipe: FloorRecipe,
  setting: Setting,
): Floor | undefined {
  const { plan, terrain, pieces, start } = setting;
  const { width, height, rooms, strokes } = plan;
  const marks = pieces.flatMap(({ cells }) => cells);
  const stairs = marks.filter(({ x, y }) => tileAt(terrain, x, y).leads);
  const doors = marks.filter(({ x, y }) => tileAt(terrain, x, y).opens === 'key');
  const ground = (unlocked: boolean): (Point & { steps: number })[] =>
    reachable(
      plan,
      start,
      (x, y) =>
        isSafeFooting(tileAt(terrain, x, y)) || (unlocked && tileAt(terrain, x, y).opens === 'key'),
      Infinity,
    );
  const open = ground(false);
  const marked = (cells: readonly Point[]): Uint8Array => {
    const reached = new Uint8Array(width * height);
    for (const { x, y } of cells) reached[y * width + x] = 1;
    return reached;
  };
  const before = marked(open);
  const after = doors.length > 0 ? marked(ground(true)) : before;
  const whole =
    stairs
      .slice(0, STAIRS_PER_FLOOR)
      .every((stair) => neighbours(stair).some((cell) => after[plan.cellOf(cell)])) &&
    pieces.flatMap(entrancesOf).every(({ outside }) => before[plan.cellOf(outside)]);
  const outside = open.filter(({ x, y }) => plan.reserved[y * width + x] === 0);
  const stocked = whole && populate(site, region, recipe, setting, outside);
  if (!stocked) return undefined;

  const below = regionsAt(site, site.seed, site.depth + 1);
  const key = stocked.items.find(({ kind }) => kind === recipe.key);
  return {
    ...site,
    width,
    height,
    terrain,
    rooms,
    strokes,
    start,
    exits: stairs.map((stair, index) => ({
      ...pointAt(stair),
      region: below.at(index) ?? null,
      ...(index >= STAIRS_PER_FLOOR && { optional: true as const }),
    })),
    locks: key ? doors.map((door) => ({ ...pointAt(door), key: pointAt(key) })) : [],
    setPieces: pieces.map(({ piece: _piece, cells: _cells, ...placed }) => placed),
    ...stocked,
  };
}
