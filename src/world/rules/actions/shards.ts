// Taking a floor's shard. Most are held by a bond, so that no one way of stealing gets them all.
import { distance } from '../../../core/geometry';
import type { Find } from '../../content/item-type';
import { editionOf } from '../../editions';
import { itemTypeOf } from '../../editions/tables';
import type { Brazier, Dungeon, Item } from '../../types';
import { showWayDown } from '../navigation/way-down';
import { raiseAlarm } from '../perception/alarm';
import { sightOf } from '../perception/field-of-view';
import { isLanternLit } from '../perception/light';
import { isStone } from '../perception/monster-senses';
import { makeNoise } from '../perception/noise';
import { recordFeat } from '../record/chronicle';
import { setCondition, tell, type Turn } from '../turn';

/** How many shards this floor's counts as. The deep ones count double, so that the last floors cannot be run through. */
function shardWorth(dungeon: Dungeon): number {
  return dungeon.depth >= (editionOf(dungeon).shards?.doubleFrom ?? Infinity) ? 2 : 1;
}

/** The brazier beside a shard of light or dark, while it is the wrong way. */
export function bondingBrazier(dungeon: Dungeon, item: Item): Brazier | undefined {
  const { bond } = itemTypeOf(dungeon, item.kind) as Find;
  if (bond !== 'light' && bond !== 'dark') return undefined;
  return dungeon.braziers.find(
    (brazier) => distance(brazier, item) === 1 && brazier.lit === (bond === 'dark'),
  );
}

/** Whether an item is a shard whose bond keeps it from being taken now. */
export function isShardFast(dungeon: Dungeon, item: Item): boolean {
  const { bond } = itemTypeOf(dungeon, item.kind) as Find;
  const reach = editionOf(dungeon).shards?.bondReach ?? 0;
  if (bondingBrazier(dungeon, item)) return true;
  switch (bond) {
    case 'light':
      return !isLanternLit(dungeon);
    case 'dark':
      return isLanternLit(dungeon);
    case 'keepers':
      return dungeon.monsters.some(
        (monster) =>
          !monster.side &&
          monster.mind !== 'asleep' &&
          distance(monster, item) <= reach &&
          !isStone(dungeon, sightOf(dungeon), monster),
      );
    default:
      return false;
  }
}

export function gainShards(turn: Turn, count: number, health: number): void {
  const { player } = turn;
  player.shards += count;
  player.maxHp += health;
  player.hp += health;
  tell(turn, 'shard-taken', { amount: player.shards });
  recordFeat(turn, 'shard');
}

export function takeShard(turn: Turn, { bond }: Find): void {
  const { player } = turn;
  const { shards } = editionOf(turn);
  if (!shards) return;
  const { noise, prisingTurns, quiet, health } = shards;
  gainShards(turn, shardWorth(turn), turn.alarm <= quiet.alarm ? quiet.health : health);
  setCondition(player, 'unseen', 0);
  // A condition also counts down in the turn in which it is given, so it gets one more.
  if (bond === 'rock') setCondition(player, 'webbed', prisingTurns + 1);
  showWayDown(turn);
  makeNoise(turn, player, noise);
  raiseAlarm(turn, 'shard');
}
