// Moving a step at a time, by the way where the player is least likely to be noticed.
import { distance, neighbours, samePoint, type Point } from '../../../../src/core/geometry';
import { isSafeFooting, tileUnder } from '../../../../src/world/content/tiles';
import { breedOf } from '../../../../src/world/editions/tables';
import { thingAt } from '../../../../src/world/grid/points';
import { playerBlow } from '../../../../src/world/rules/combat/odds';
import { subdues } from '../../../../src/world/rules/combat/player-attack';
import { givesWay } from '../../../../src/world/rules/creatures';
import { turnsOnFloor } from '../../../../src/world/rules/record/chronicle';
import { has } from '../../../../src/world/rules/state';
import type { Monster } from '../../../../src/world/types';
import { WAIT, type Keys, type Seen, type Tactic } from '../eyes';
import { cellOf, groundOf } from '../ground';
import { useFor } from '../kit';
import { canEnter, harmsOf, stepTo } from '../ways';
import { canVanish, standAtBay } from './at-bay';
import { chaseOf, huntersOf } from './chase';
import { chooseGoal, type Aims } from './goals';
import { Memory } from './memory';
import { riskMap } from './risk';
import { routesFrom } from './routes';

/** The steps that are taken without thinking again: to end dithering, and while nothing is about. */
const RESOLVED_STEPS = 12;
const CALM_STEPS = 6;
/** Long enough for a sentry to look every other way. */
const LONGEST_WAIT = 12;
/** The turns of waiting that each clear step forgives. */
const RELIEF = 0.3;
/** With more oil than this, the player vanishes before being seen, and not only after. */
const PLENTY_OF_OIL = 500;
/** After so many turns on one floor, it leaves the way to the other tactics. */
const LONGEST_CREEP = 650;
/** With a hunter within so many steps, there is no time to wait. */
const HASTE_STEPS = 5;

function isCalm(seen: Seen, { goal }: Memory): boolean {
  const stirring = seen.foes.some((foe) => foe.mind !== 'asleep' || seen.sight.sees(foe));
  if (stirring || !goal || seen.events.length + seen.heard().length + harmsOf(seen).length > 0)
    return false;
  const cell = cellOf(seen, goal);
  return groundOf(seen).isEdge(cell) || !!thingAt<Point>([...seen.items, ...seen.exits], goal);
}

function nextStep(seen: Seen, memory: Memory, aims: Aims): Point | undefined {
  if (samePoint(memory.ahead.at(0), seen.player)) memory.ahead.shift();
  const planned = memory.ahead.at(0);
  const open =
    planned && distance(planned, seen.player) === 1 && canEnter(seen, tileUnder(seen, planned));
  if (open && (memory.resolved || isCalm(seen, memory))) return planned;
  const routes = routesFrom(seen, riskMap(seen, memory), chaseOf(seen));
  memory.goal = chooseGoal(seen, memory, routes, aims);
  const way = memory.goal ? routes.wayTo(memory.goal) : [];
  memory.resolved = memory.dithering;
  memory.ahead = way.slice(0, memory.resolved ? RESOLVED_STEPS : CALM_STEPS);
  return way.at(0);
}

/** The cells beside the player that do no harm. */
function sidesteps(seen: Seen): Point[] {
  const taken = [...seen.foes, ...seen.marks, ...harmsOf(seen)];
  const room = (cell: Point): number => Math.min(9, ...seen.foes.map((foe) => distance(foe, cell)));
  return neighbours(seen.player)
    .filter((cell) => isSafeFooting(tileUnder(seen, cell)) && !thingAt(taken, cell))
    .sort((a, b) => room(b) - room(a));
}

function fallsQuietly(seen: Seen, foe: Monster): boolean {
  const { bursts, becomes } = breedOf(seen, foe);
  const dies = playerBlow(seen, seen.sight, foe).damage >= foe.hp;
  return subdues(seen, foe) || (dies && !bursts && !becomes);
}

/** Waits for a guard to move or look away, and failing that puts it out or goes by unseen. */
function slipPast(seen: Seen, memory: Memory, next: Point, blocker: Monster | undefined): Keys {
  const { player } = seen;
  const isWatched = (at: Point): boolean => seen.watched().get(cellOf(seen, at)) === 100;
  if (!blocker && !isWatched(next)) {
    memory.waited = Math.max(0, memory.waited - RELIEF);
    return undefined;
  }
  const hurried = huntersOf(seen).some((foe) => distance(foe, player) <= HASTE_STEPS);
  if (player.flame || hurried) return undefined;
  if (blocker && fallsQuietly(seen, blocker)) return stepTo(seen, next);
  const patient = blocker?.mind !== 'asleep' && memory.waited++ < LONGEST_WAIT;
  if (patient && !thingAt(harmsOf(seen), player)) {
    if (!isWatched(player)) return WAIT;
    const cover = sidesteps(seen).find((cell) => !isWatched(cell));
    if (cover) return stepTo(seen, cover);
  }
  if (blocker) return useFor(seen, 'knock-out', blocker);
  return canVanish(seen) && useFor(seen, 'vanish', undefined, PLENTY_OF_OIL);
}

function advance(seen: Seen, memory: Memory, aims: Aims): Keys {
  const { player, marks } = seen;
  const held = has(player, 'webbed');
  const next = held ? undefined : nextStep(seen, memory, aims);
  const blocker = seen.foes.find((foe) => samePoint(foe, next) && !givesWay(foe));
  if (next && !blocker && tileUnder(seen, next).leads) return stepTo(seen, next);

  const marked = next && thingAt(marks, next);
  if (thingAt(marks, player))
    return stepTo(seen, blocker || marked ? sidesteps(seen).at(0) : next) ?? WAIT;
  const keys = standAtBay(seen, next, blocker);
  if (keys || held || marked) return keys || WAIT;
  return next && (slipPast(seen, memory, next, blocker) || stepTo(seen, next));
}

/** It fights only when cornered, and frees the Flame by its chains. */
export function creeper(aims: Aims): Tactic {
  let memory: Memory | undefined;
  return (seen) => {
    if (memory?.depth !== seen.depth) memory = new Memory(seen);
    if (!aims.frugal && turnsOnFloor(seen) > LONGEST_CREEP) return undefined;
    memory.note(seen);
    return advance(seen, memory, aims);
  };
}
