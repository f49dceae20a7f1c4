// Where to creep next: to loot, levers, stairs, or the edge of what is known.
import { distance, type Point, samePoint } from '../../../../src/core/geometry';
import { type Find, isKey, isShard } from '../../../../src/world/content/item-type';
import { itemTypeOf, regionOf } from '../../../../src/world/editions/tables';
import { isExplored } from '../../../../src/world/rules/perception/knowledge';
import { mainExits, shardOf } from '../../../../src/world/rules/state';
import type { Exit } from '../../../../src/world/types';
import type { Seen } from '../eyes';
import { cellOf, groundOf, pointOf } from '../ground';
import { nextStop } from '../tactics/escape';
import { hasSeenEnough, type Pace } from '../tactics/journey';
import { stairsLiked, type Taste } from '../taste';
import type { Appraisal } from '../worth';
import { huntersOf } from './chase';
import type { Memory } from './memory';
import type { Routes } from './routes';

export interface Aims {
  /** It runs fewer risks for loot and oil, and never gives up creeping. */
  readonly frugal?: boolean;
  readonly taste: Taste;
  readonly wanted: Appraisal;
  readonly pace: Pace;
}

/** In steps, like the costs that they are set against. */
const WORTH = {
  key: 500,
  liking: 2,
  lever: 150,
  keepingOn: 6,
  /** For each column away from the start, since the stairs are never near it. */
  column: 0.7,
  unknownCell: 0.4,
  /** The most that an explorer pays for one more look, once it has found the stairs. */
  curiosity: 45,
};
const SURVEY_RADIUS = 3;
/** The steps that a point of loot is worth, the most that any loot is, and the oil below which flasks are searched for. */
const APPETITES = {
  usual: { point: 8, mostLoot: 200, leastOil: 400 },
  frugal: { point: 6, mostLoot: 130, leastOil: 0 },
};
/** Loot is worth less with a hunter behind, and more once the player has set out for it. */
const HUNTED_GREED = 0.3;
const SUNK_GREED = 1.5;

function unknownAround(seen: Seen, { x, y }: Point): number {
  const { width, height } = seen;
  const ground = groundOf(seen);
  const [left, right] = [Math.max(1, x - SURVEY_RADIUS), Math.min(width - 2, x + SURVEY_RADIUS)];
  const bottom = Math.min(height - 2, y + SURVEY_RADIUS);
  let count = 0;
  for (let row = Math.max(1, y - SURVEY_RADIUS); row <= bottom; row++)
    for (let column = left; column <= right; column++)
      if (!ground.isKnown(row * width + column)) count++;
  return count;
}

interface Prospect {
  readonly at: Point;
  readonly worth: number;
}

export function chooseGoal(
  seen: Seen,
  memory: Memory,
  routes: Routes,
  { taste, wanted, pace, frugal }: Aims,
): Point | undefined {
  const costTo = (at: Point): number => routes.costTo(cellOf(seen, at));
  const bestOf = (prospects: readonly Prospect[]): Point | undefined => {
    let [best, most]: [Point | undefined, number] = [undefined, -Infinity];
    for (const { at, worth } of prospects) {
      const score = worth - costTo(at) + (samePoint(at, memory.goal) ? WORTH.keepingOn : 0);
      if (costTo(at) > 0 && score > most) [best, most] = [at, score];
    }
    return best;
  };
  const greed = seen.player.flame ? 0 : huntersOf(seen).length > 0 ? HUNTED_GREED : 1;
  const { point, mostLoot, leastOil } = APPETITES[frugal ? 'frugal' : 'usual'];
  const loot = wanted(seen)
    .filter(({ item }) => !memory.hasLingeredOn(seen, item))
    .map(({ item, gain }) => {
      const type = itemTypeOf(seen, item.kind);
      const worth = isKey(type) || isShard(type) ? WORTH.key : Math.min(mostLoot, point * gain);
      return { at: item, worth: greed * worth * (samePoint(item, memory.goal) ? SUNK_GREED : 1) };
    })
    .filter(({ at, worth }) => worth > costTo(at));
  const guarded = regionOf(seen).guardian !== undefined && !memory.flameFreed;
  const ways = guarded ? [] : seen.player.flame ? [nextStop(seen) ?? []].flat() : mainExits(seen);
  const stairs = ways.map((exit) => ({
    at: exit,
    worth: 'region' in exit ? WORTH.liking * stairsLiked(seen, exit as Exit, taste) : 0,
  }));
  const shard = greed === 1 && memory.caution > 0.01 ? shardOf(seen) : undefined;
  const smelt =
    seen.player.oil < leastOil
      ? wanted(seen)
          .map(({ item }) => item)
          .filter((item) => (itemTypeOf(seen, item.kind) as Find).gives === 'oil')
      : [];
  const felt = [...smelt, ...(shard ? [shard] : [])].find((item) => !isExplored(seen, item));
  const curious = greed === 1 && !hasSeenEnough(seen, pace);
  return (
    bestOf(loot) ??
    (felt && bestOf(leads(seen, memory, routes, Infinity, felt))) ??
    (curious ? bestOf(leads(seen, memory, routes, WORTH.curiosity)) : undefined) ??
    bestOf(stairs) ??
    bestOf(leads(seen, memory, routes, Infinity))
  );
}

/** Levers on the floor of the Flame, and the edge of the known, best where it lies `towards` a place. */
function leads(
  seen: Seen,
  memory: Memory,
  routes: Routes,
  dearest: number,
  towards?: Point,
): Prospect[] {
  const ground = groundOf(seen);
  const guarded = regionOf(seen).guardian !== undefined;
  const arena = towards ?? (guarded && (seen.exits.at(0) ?? memory.arena));
  // With the stairs found and shut, the key may be anywhere.
  const outwards = seen.exits.length > 0 ? 0 : Math.sign(seen.width / 2 - memory.start.x);
  const prospects: Prospect[] = [];
  for (const cell of routes.cells) {
    if (routes.costTo(cell) > dearest) break;
    const tile = ground.tileAt(cell);
    if (tile.lever && guarded) prospects.push({ at: pointOf(seen, cell), worth: WORTH.lever });
    if (tile.leads || tile.trap || !ground.isEdge(cell)) continue;
    const at = pointOf(seen, cell);
    const pull = arena ? -distance(at, arena) : WORTH.column * outwards * at.x;
    prospects.push({ at, worth: pull + WORTH.unknownCell * unknownAround(seen, at) });
  }
  return prospects;
}
