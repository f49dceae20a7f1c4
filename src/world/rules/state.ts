import { isShard } from '../content/item-type';
import { editionOf } from '../editions';
import { itemTypeOf } from '../editions/tables';
import { thingAt } from '../grid/points';
import type { Condition, Creature, Dungeon, Exit, Item, Monster, Player } from '../types';

export function isPlayer(creature: Readonly<Creature>): creature is Player {
  return 'oil' in creature;
}

/** Most creatures have no condition and share this object, so comparing with it spares a look-up. */
export const NO_CONDITIONS: Creature['conditions'] = {};

export function has({ conditions }: Readonly<Creature>, condition: Condition): boolean {
  return conditions !== NO_CONDITIONS && conditions[condition] !== undefined;
}

export function isOnMark({ monsters, player }: Dungeon): boolean {
  return monsters.some(({ marks }) => thingAt(marks, player));
}

/** Whether an egg or a heap of bones has not yet been disturbed. */
export function isDormant({ mind }: Readonly<Monster>): boolean {
  return mind === 'asleep' || mind === 'wandering';
}

/** The ways on, without any that leads to a branch. */
export function mainExits({ exits }: Dungeon): Exit[] {
  return exits.filter(({ optional }) => !optional);
}

export function shardOf(dungeon: Dungeon): Item | undefined {
  return dungeon.items.find(({ kind }) => isShard(itemTypeOf(dungeon, kind)));
}

/** Whether the floor's shard is still there, and has not been dimmed by the alarm. */
export function isShardBright(dungeon: Dungeon): boolean {
  const quiet = editionOf(dungeon).shards?.quiet;
  return !!quiet && dungeon.alarm <= quiet.alarm && shardOf(dungeon) !== undefined;
}

/** How many more beacons must be lit before the way out opens. */
export function beaconsLeft(dungeon: Dungeon): number {
  const beacons = dungeon.braziers.filter(({ beacon }) => beacon);
  const needed = Math.min(beacons.length, editionOf(dungeon).escape?.beacons ?? 0);
  return Math.max(0, needed - beacons.filter(({ lit }) => lit).length);
}

/** The same as `distance`, but several times as fast, because V8 sees only one shape of object in each argument. */
export function stepsApart(monster: Readonly<Monster>, player: Readonly<Player>): number {
  return Math.abs(monster.x - player.x) + Math.abs(monster.y - player.y);
}
