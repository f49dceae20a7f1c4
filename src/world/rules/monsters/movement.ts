// How a monster takes a step.
import {
  DIRECTIONS,
  distance,
  neighbours,
  rotate,
  samePoint,
  step,
  type Direction,
  type Point,
} from '../../../core/geometry';
import { suits, type Breed } from '../../content/breed';
import { tileAt, tileUnder, type Terrain, type Tile } from '../../content/tiles';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import { pathTo, pathToPoint, reachable, type CellTest } from '../../grid/pathfinding';
import type { Dungeon, Monster } from '../../types';
import { flies, hasRoomFor, isOccupied } from '../creatures';
import { ignite, isHarmful } from '../environment/elements';
import { face } from '../perception/monster-senses';
import { has } from '../state';
import { place, type Turn } from '../turn';

/** Whether a monster keeps off a tile for its trap. A hunter does not, unless it is of a breed that sets traps. */
function shuns(dungeon: Dungeon, monster: Readonly<Monster>, { trap }: Tile): boolean {
  if (trap === undefined || flies(dungeon, monster)) return false;
  return monster.mind !== 'hunting' || breedOf(dungeon, monster).ability?.type === 'trap';
}

/** A monster keeps out of fire and poison, unless it is in them already. */
function canStep(turn: Turn, monster: Monster, to: Point): boolean {
  return (
    hasRoomFor(turn, monster, to) &&
    !shuns(turn, monster, tileUnder(turn, to)) &&
    (!isHarmful(turn, monster, to) || isHarmful(turn, monster, monster))
  );
}

/** `canStep`, for a search that asks about many cells. */
function freeTo(turn: Turn, monster: Monster): CellTest {
  const open = openTo(turn, monster);
  const avoidsHarm =
    turn.fires.length + turn.gases.length > 0 && !isHarmful(turn, monster, monster);
  return (x, y) =>
    open(x, y) &&
    !isOccupied(turn, { x, y }) &&
    !(avoidsHarm && isHarmful(turn, monster, { x, y }));
}

function stepTo(turn: Turn, monster: Monster, to: Point | undefined): boolean {
  const { moves } = breedOf(turn, monster);
  if (!to || moves === 'never') return false;
  face(turn, monster, to);
  if (!canStep(turn, monster, to)) return false;
  // A monster that is only delayed still has somewhere to go, so this counts as a step.
  if (has(monster, 'webbed') || (moves === 'slowly' && turn.turn % 2 === 1)) return true;
  if (breedOf(turn, monster).firePrints && monster.mind === 'hunting') ignite(turn, monster);
  place(monster, to);
  return true;
}

function openTo(dungeon: Dungeon, monster: Readonly<Monster>): CellTest {
  const breed = breedOf(dungeon, monster);
  const { terrain } = dungeon;
  return (x, y) => {
    const tile = tileAt(terrain, x, y);
    return suits(breed, tile) && (tile.trap === undefined || !shuns(dungeon, monster, tile));
  };
}

// eslint-disable-next-line no-restricted-syntax -- this limits memory, and decides no outcome
const MOST_WAYS_KEPT = 2000;

/** Guards walk the same rounds again and again, so the ways over each terrain are kept, for each breed. */
const knownWays = new WeakMap<Terrain, Map<Breed, Ways>>();
type Ways = Map<number, readonly Point[] | undefined>;

export function wayTo(
  dungeon: Dungeon,
  monster: Readonly<Monster>,
  goal: Point,
): readonly Point[] | undefined {
  const { terrain, width, height } = dungeon;
  const breed = breedOf(dungeon, monster);
  let byBreed = knownWays.get(terrain);
  if (!byBreed) knownWays.set(terrain, (byBreed = new Map<Breed, Ways>()));
  let ways = byBreed.get(breed);
  if (!ways || ways.size > MOST_WAYS_KEPT) byBreed.set(breed, (ways = new Map() as Ways));
  const ends = (monster.y * width + monster.x) * width * height + goal.y * width + goal.x;
  const key = 2 * ends + Number(monster.mind === 'hunting');
  const known = ways.get(key);
  if (known || ways.has(key)) return known;
  const way = pathToPoint(
    dungeon,
    monster,
    openTo(dungeon, monster),
    goal,
    editionOf(dungeon).behaviour.longestChase,
  );
  ways.set(key, way);
  return way;
}

/** Steps towards the monster's goal. Says whether it moved, or can expect to after waiting. */
export function approach(turn: Turn, monster: Monster): boolean {
  const { goal } = monster;
  const direct = wayTo(turn, monster, goal);
  if (!direct)
    return stepTo(
      turn,
      monster,
      neighbours(monster).find(
        (cell) => distance(cell, goal) < distance(monster, goal) && canStep(turn, monster, cell),
      ),
    );
  if (stepTo(turn, monster, direct[0])) return true;
  const free = freeTo(turn, monster);
  return (
    stepTo(
      turn,
      monster,
      pathToPoint(
        turn,
        monster,
        free,
        goal,
        direct.length + editionOf(turn).behaviour.longestDetour,
      )?.[0],
    ) || direct.length > 1
  );
}

/** Heads for the farthest spot from the player within a few steps. Says whether it is not cornered. */
export function flee(turn: Turn, monster: Monster): boolean {
  const { player } = turn;
  const { flightPlan } = editionOf(turn).behaviour;
  const free: CellTest = (x, y) =>
    canStep(turn, monster, { x, y }) && distance({ x, y }, player) > 1;
  const refuge = reachable(turn, monster, free, flightPlan).reduce((best, cell) =>
    distance(cell, player) > distance(best, player) ? cell : best,
  );
  return stepTo(turn, monster, pathToPoint(turn, monster, free, refuge, flightPlan)?.[0]);
}

/** Steps towards the nearest cell without fire or poison. Says whether it had to, and could. */
export function leaveHarm(turn: Turn, monster: Monster): boolean {
  if (!isHarmful(turn, monster, monster)) return false;
  const isClean: CellTest = (x, y) => !isHarmful(turn, monster, { x, y });
  return stepTo(turn, monster, pathTo(turn, monster, freeTo(turn, monster), isClean)?.[0]);
}

/** Keeps its heading, mostly, and turns back only where it must. */
export function wander(turn: Turn, monster: Monster): void {
  const { heading } = monster;
  const isOpen = (way: Direction): boolean => canStep(turn, monster, step(monster, way));
  if (!isOpen(heading) || turn.dice.chance(editionOf(turn).behaviour.whim)) {
    const ways = DIRECTIONS.filter(isOpen);
    const onward = ways.filter((way) => way !== rotate(heading, 2));
    if (ways.length === 0) return;
    monster.heading = turn.dice.pick(onward.length > 0 ? onward : ways);
  }
  stepTo(turn, monster, step(monster, monster.heading));
}

/** Walks to the next point of its round. At a post it stands, and turns clockwise now and then. */
export function patrol(turn: Turn, monster: Monster, round: readonly Point[]): void {
  const next = round[0];
  const stuck = breedOf(turn, monster).moves === 'never';
  if (!stuck && !samePoint(monster, next)) {
    monster.goal = next;
    // A round that is blocked is walked the other way.
    if (!approach(turn, monster)) monster.round = [...round.slice(1), next];
  } else if (!stuck && round.length > 1) {
    monster.round = [...round.slice(1), next];
  } else if (turn.turn % editionOf(turn).behaviour.watchTurns === 0) {
    monster.heading = rotate(monster.heading, 1);
  }
}
