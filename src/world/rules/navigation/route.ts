// Ways over the ground that the player knows.
import { contains, distance, inset, type Point } from '../../../core/geometry';
import { isOil } from '../../content/item-type';
import { isSafeFooting, tileAt, TILES } from '../../content/tiles';
import { editionOf } from '../../editions';
import { breedOf, itemTypeOf } from '../../editions/tables';
import { isCell, pathTo, reachable, type CellTest } from '../../grid/pathfinding';
import { thingAt } from '../../grid/points';
import { wants } from '../actions/pick-up';
import { givesWay } from '../creatures';
import { isHarmful } from '../environment/elements';
import { watchedCells } from '../perception/guard-cones';
import { knownMonsters } from '../perception/knowledge';
import { earshot, groundNoise, stepNoise } from '../perception/noise';
import type { Turn } from '../turn';

export interface Route {
  /** The steps that are still to take. */
  readonly path: Point[];
  readonly isGoal: CellTest;
}

interface RouteOptions {
  /** The route may pass a locked door, if the player has its key. */
  readonly unlocking?: boolean;
  /** The route avoids the cells that monsters can see. */
  readonly wary?: boolean;
}

function knownGround({ remembered, player }: Turn, unlocking = false): CellTest {
  return (x, y) => {
    const tile = tileAt(remembered, x, y);
    return tile.opens === 'key' ? unlocking && player.keys > 0 : isSafeFooting(tile) && !tile.lever;
  };
}

/** Noisy ground on which a step could wake a sleeper that the player knows of. */
function loudCells(turn: Turn): Point[] {
  const { mechanics, noise } = editionOf(turn);
  if (!mechanics.quietTravel) return [];
  const loudest = Math.max(...Object.values(noise.ground));
  const sleepers = knownMonsters(turn, turn.sight).filter(
    (monster) => monster.mind === 'asleep' && !givesWay(monster),
  );
  return sleepers.flatMap((sleeper) =>
    earshot(turn, sleeper, loudest).filter(
      (cell) => groundNoise(turn, cell) > 0 && cell.steps <= (stepNoise(turn, cell) ?? -1),
    ),
  );
}

export function isLoud(turn: Turn, at: Point): boolean {
  return groundNoise(turn, at) > 0 && thingAt(loudCells(turn), at) !== undefined;
}

/** Finds a route to the nearest goal. Where it can, it goes round known monsters and dangers. */
export function routeTo(
  turn: Turn,
  isGoal: CellTest,
  { unlocking, wary }: RouteOptions = {},
): Route | undefined {
  const { player, sight, width } = turn;
  const known = knownGround(turn, unlocking);
  const cellsOf = (points: readonly Point[]): number[] => points.map(({ x, y }) => y * width + x);
  const avoiding = (cells: readonly number[]): Point[] | undefined =>
    pathTo(turn, player, known, isGoal, Infinity, cells);
  const monsters = knownMonsters(turn, sight).filter(
    (monster) => !givesWay(monster) || monster.side === 'captive',
  );
  const harm = [...turn.fires, ...turn.gases].filter(
    (cell) => sight.sees(cell) && isHarmful(turn, player, cell),
  );
  const obstacles = cellsOf([...harm, ...monsters]);
  const watched = wary
    ? [...watchedCells(turn, sight)].flatMap(([cell, chance]) => (chance === 100 ? cell : []))
    : [];
  const risky = [...watched, ...cellsOf(loudCells(turn))];
  const path =
    (risky.length > 0 ? avoiding([...obstacles, ...risky]) : undefined) ??
    avoiding(obstacles) ??
    (obstacles.length > 0 ? avoiding([]) : undefined);
  if (!path || !player.flame) return path && { path, isGoal };
  // A pursuer steps into any way round it, so a detour would go to and fro for ever.
  const direct = avoiding(
    cellsOf([...harm, ...monsters.filter((monster) => breedOf(turn, monster).moves === 'never')]),
  );
  return { path: direct && direct.length < path.length ? direct : path, isGoal };
}

const UNKNOWN = TILES.nothing.symbol.charCodeAt(0);

function isFrontier({ remembered }: Turn, x: number, y: number): boolean {
  const isUnknown = (column: number, row: number): boolean =>
    remembered[row].charCodeAt(column) === UNKNOWN;
  return isUnknown(x - 1, y) || isUnknown(x + 1, y) || isUnknown(x, y - 1) || isUnknown(x, y + 1);
}

function holdsLoot(turn: Turn, x: number, y: number): boolean {
  for (const item of turn.items)
    if (item.x === x && item.y === y && item.seen && wants(turn, item)) return true;
  return false;
}

/** The nearest flask that a player who is low on oil knows of. */
function neededFlask(turn: Turn): Point | undefined {
  const { player } = turn;
  const { mechanics, lantern } = editionOf(turn);
  if (!mechanics.guidedTravel || player.oil > lantern.low.oil) return undefined;
  const flasks = turn.items.filter(
    (item) => item.seen && isOil(itemTypeOf(turn, item.kind)) && wants(turn, item),
  );
  return flasks.sort((a, b) => distance(a, player) - distance(b, player)).at(0);
}

/** Finds a route to a place that the player has felt or smelt: all the way if the ground is known, and otherwise towards it. */
export function routeToSensed(turn: Turn, place: Point): Route | undefined {
  return routeTo(turn, isCell(place), { wary: true }) ?? routeTowards(turn, place);
}

/** Finds a route to the nearest thing to pick up, or to the nearest edge of the known ground. */
export function exploringRoute(turn: Turn): Route | undefined {
  const flask = neededFlask(turn);
  return (
    (flask && routeToSensed(turn, flask)) ??
    routeTo(turn, (x, y) => {
      const tile = tileAt(turn.remembered, x, y);
      return (
        isSafeFooting(tile) && !tile.lever && (isFrontier(turn, x, y) || holdsLoot(turn, x, y))
      );
    })
  );
}

/** Finds a route to that edge of the known ground which best leads towards a place. Loot that lies near comes first. */
export function routeTowards(turn: Turn, place: Point): Route | undefined {
  const { pull, detour } = editionOf(turn).travel;
  const [, ...cells] = reachable(turn, turn.player, knownGround(turn), Infinity);
  const loot = cells.find(({ x, y, steps }) => steps <= detour && holdsLoot(turn, x, y));
  if (loot) return routeTo(turn, isCell(loot));
  // Any other set piece is likely to be a dead end, so its cells cost more.
  const deadEnds = turn.setPieces.filter((piece) => piece.seen && !contains(piece, place));
  const cost = (cell: Point & { steps: number }): number =>
    cell.steps +
    pull * distance(cell, place) +
    (deadEnds.some((piece) => contains(inset(piece, 1), cell)) ? detour : 0);
  const [best] = cells
    .filter(({ x, y }) => isFrontier(turn, x, y))
    .sort((a, b) => cost(a) - cost(b));
  return best && routeTo(turn, (x, y) => x === best.x && y === best.y && isFrontier(turn, x, y));
}
