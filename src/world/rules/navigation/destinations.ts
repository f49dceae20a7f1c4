// Exploring, going on to the stairs, and travelling to a cell.
import { directionTo, distance, type Point, samePoint } from '../../../core/geometry';
import type { EventType } from '../../content/events';
import { isKey } from '../../content/item-type';
import { isFooting, tileAt, tileUnder } from '../../content/tiles';
import { editionOf } from '../../editions';
import { itemTypeOf } from '../../editions/tables';
import { type CellTest, isCell } from '../../grid/pathfinding';
import { thingAt } from '../../grid/points';
import { walk } from '../actions/walk';
import { targetsOf } from '../combat/player-attack';
import { isFlameGuarded } from '../environment/mechanisms';
import { standStill } from '../pass-turn';
import { isExplored, knownMonsters } from '../perception/knowledge';
import { beaconsLeft, isOnMark, mainExits, shardOf } from '../state';
import { tell, type Turn } from '../turn';
import { followRoute, isUneventful, warnOfDanger } from './auto-travel';
import { exploringRoute, routeTo, routeToSensed, routeTowards } from './route';

/** Fetches what has been seen and visits what has not. It leaves the locked door for the player to open. */
export function explore(turn: Turn, atEnd: EventType = 'explored'): void {
  if (warnOfDanger(turn, 'hunted')) return;
  followRoute(turn, () => exploringRoute(turn), true);
  if (isUneventful(turn) && !exploringRoute(turn)) tell(turn, atEnd);
}

/** Only a click plans round the guards: slipping past them is for the player to work out. */
function goTo(turn: Turn, isGoal: CellTest, wary = false): boolean {
  return followRoute(turn, () => routeTo(turn, isGoal, { unlocking: true, wary }));
}

/** Heads for the stairs even before they are found, as if following a draught. Between two stairs it stops, for the player to choose. */
export function byDraught(turn: Turn): void {
  if (isHeldBack(turn)) return;
  // Which beacons to light, and in what order, is the player's to choose.
  if (beaconsLeft(turn) > 0) return tell(turn, 'way-dark', { amount: beaconsLeft(turn) });
  const { depth, player, lock } = turn;
  const exits = mainExits(turn);
  const shut = isLocked(turn);
  const errand = shut ? wayToUnlock(turn) : undefined;
  const known = exits.filter((exit) => isExplored(turn, exit));
  const atStairs: CellTest = (x, y) => known.some((exit) => beside(turn, exit)(x, y));
  if (exits.length > 1 && atStairs(player.x, player.y)) return tell(turn, 'choose-way');
  if (isFlameGuarded(turn) && known.length > 0 && !player.flame) return tell(turn, 'altar-guarded');

  // The draught leads only to the stairs, so a key has to be searched for.
  if (shut && lock && !errand && isExplored(turn, lock)) return explore(turn);
  if (errand && player.keys === 0 && editionOf(turn).mechanics.guidedTravel)
    tell(turn, 'fetching-key');
  const place = errand ?? exits[0];
  const isGoal = errand || exits.length === 1 ? isCell(place) : atStairs;
  const arriving =
    (errand ? isExplored(turn, errand) : !shut && known.length > 0) && goTo(turn, isGoal);
  // With the whole floor seen, only a trap that was laid since can be in the way.
  if (!arriving && !followRoute(turn, () => routeTowards(turn, place), true))
    explore(turn, 'way-trapped');
  else if (turn.depth === depth && exits.length > 1 && atStairs(player.x, player.y))
    tell(turn, 'choose-way');
}

export function seekShard(turn: Turn): void {
  const shard = shardOf(turn);
  if (turn.player.flame) byDraught(turn);
  else if (!shard) tell(turn, 'nothing-sought');
  else if (samePoint(shard, turn.player)) tell(turn, 'on-shard');
  else if (!isHeldBack(turn)) travel(turn, shard);
}

/** Going to a neighbour is a plain step, or a blow. */
export function travel(turn: Turn, to: Point): void {
  const { player, sight } = turn;
  const direction = directionTo(player, to);
  const reached =
    direction && (thingAt(targetsOf(turn, sight, direction), to) ?? distance(player, to) === 1);
  if (direction && reached) return walk(turn, direction);
  if (samePoint(player, to)) return standStill(turn);
  const foe = thingAt(knownMonsters(turn, sight), to);
  const isGoal = foe ? beside(turn, to) : isCell(to);
  const isSensed = isSensedAt(turn, to);
  const sensible = isExplored(turn, to)
    ? foe || tileAt(turn.remembered, to.x, to.y).walkable
    : isSensed;
  const going =
    sensible &&
    (goTo(turn, isGoal, true) ||
      (editionOf(turn).mechanics.travelIntoUnknown &&
        followRoute(
          turn,
          () => (isSensed ? routeToSensed(turn, to) : routeTowards(turn, to)),
          isSensed,
        )));
  if (!going) tell(turn, 'no-path');
}

function beside({ remembered }: Turn, point: Point): CellTest {
  return (x, y) => distance({ x, y }, point) === 1 && isFooting(tileAt(remembered, x, y));
}

/** Whether danger stops the player from setting out. With the Flame, or where they may walk on past hunters, only a mark does. */
function isHeldBack(turn: Turn): boolean {
  const walksOn = turn.player.flame || editionOf(turn).mechanics.onwardPastHunters;
  return (!walksOn || isOnMark(turn)) && warnOfDanger(turn);
}

function isLocked(turn: Turn): boolean {
  return turn.lock !== null && tileUnder(turn, turn.lock).opens === 'key';
}

/** The locked door if the player has its key, or else the key if they have seen it. */
function wayToUnlock(turn: Turn): Point | undefined {
  if (turn.player.keys > 0) return turn.lock ?? undefined;
  return turn.items.find(({ kind, seen }) => seen && isKey(itemTypeOf(turn, kind)));
}

/** Heads for the key, then through the door, then down the stairs, as far as each is known. */
export function byKeyAndDoor(turn: Turn): void {
  if (isHeldBack(turn)) return;
  const [exit] = turn.exits;
  const goal = isLocked(turn) ? wayToUnlock(turn) : exit;
  if (goal && isExplored(turn, goal)) {
    if (!goTo(turn, isCell(goal))) tell(turn, 'no-path');
  } else if (goal === exit) explore(turn);
  else tell(turn, 'way-unknown', goal ? {} : { item: editionOf(turn).drops?.key });
}

/** A shard is felt and oil is smelt from afar, so the player can set out for them before any way there is known. */
function isSensedAt(turn: Turn, at: Point): boolean {
  return (
    !!editionOf(turn).mechanics.guidedTravel &&
    turn.items.some((item) => item.seen && samePoint(item, at))
  );
}
