// Monsters that come for the player from nowhere.
import { distance, pointAt } from '../../../core/geometry';
import type { Spawner } from '../../content/region';
import { isFooting, tileAt } from '../../content/tiles';
import { editionOf } from '../../editions';
import { regionOf, setPieceRegionOf } from '../../editions/tables';
import { reachable } from '../../grid/pathfinding';
import type { MonsterKind } from '../../types';
import { addMonster, isOccupied, newMonster } from '../creatures';
import { isRoused } from '../perception/alarm';
import { perkOf } from '../perks';
import { turnsOnFloor } from '../record/chronicle';
import { tell, type Turn } from '../turn';

/** Adds a hunter near the player, and says whether there was room. With the Flame, it appears behind them or else `ahead`. */
function spawn(turn: Turn, kind: MonsterKind, ahead = false): boolean {
  const { player, terrain } = turn;
  const [exit] = turn.exits;
  const { spawnDistance } = editionOf(turn).behaviour;
  const cells = reachable(
    turn,
    player,
    (x, y) => isFooting(tileAt(terrain, x, y)),
    spawnDistance,
  ).filter((cell) => cell.steps === spawnDistance && !isOccupied(turn, cell));
  const wanted = cells.filter(
    (cell) => player.flame && distance(cell, exit) < distance(player, exit) === ahead,
  );
  const lairs = wanted.length > 0 ? wanted : cells;
  if (lairs.length === 0) return false;
  const hunter = newMonster(turn, kind, turn.dice.pick(lairs), 'hunting');
  hunter.goal = pointAt(player);
  addMonster(turn, hunter);
  return true;
}

/** Adds a hunter unless `most` of its kind are near already, and says whether it did. */
export function spawnUpTo(turn: Turn, kind: MonsterKind, most: number, ahead = false): boolean {
  const reach = 2 * editionOf(turn).behaviour.spawnDistance;
  const nearby = turn.monsters.filter(
    (monster) => monster.kind === kind && distance(monster, turn.player) <= reach,
  );
  return nearby.length < most && spawn(turn, kind, ahead);
}

/** Says whether a monster came. */
export function runSpawner(turn: Turn, { kind, turns, most }: Spawner): boolean {
  // Every second one appears ahead, to cut off a player who only runs.
  return turn.turn % turns === 0 && spawnUpTo(turn, kind, most, (turn.turn / turns) % 2 === 0);
}

function sendReinforcements(turn: Turn): void {
  const { alarm } = editionOf(turn);
  const kind = isRoused(turn) && setPieceRegionOf(turn)?.keepers?.[0];
  if (alarm && kind && runSpawner(turn, { kind, ...alarm.reinforcements }))
    tell(turn, 'reinforced', { who: kind });
}

/** Brings on the region's pursuers, a roused floor's reinforcements, a guardian that was robbed, and an ordeal's stalker. */
export function pursuePlayer(turn: Turn): void {
  const { stalker, behaviour } = editionOf(turn);
  const region = regionOf(turn);
  const stayed = turnsOnFloor(turn);
  if ('pursuit' in region && region.pursuit) runSpawner(turn, region.pursuit);
  sendReinforcements(turn);
  if (turn.pursuer && stayed >= behaviour.headStart && spawn(turn, turn.pursuer)) {
    tell(turn, 'pursued', { who: turn.pursuer });
    turn.pursuer = null;
  }
  const stalked = stalker && stayed > 0 && stayed % stalker.turns === 0 && perkOf(turn, 'stalked');
  if (stalked && spawn(turn, stalker.kind)) tell(turn, 'pursued', { who: stalker.kind });
}
