// What a floor learns of the player. In an edition without an alarm, none of this happens.
import type { Tuning } from '../../content/tuning';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import type { Dungeon, Monster } from '../../types';
import { breakVow } from '../actions/charms';
import { perkOf } from '../perks';
import { recordFeat } from '../record/chronicle';
import { has, isShardBright } from '../state';
import { tell, type Turn } from '../turn';

export type AlarmCause = keyof NonNullable<Tuning['alarm']>['causes'];

export function isRoused(dungeon: Dungeon): boolean {
  return dungeon.alarm >= (editionOf(dungeon).alarm?.rousedAt ?? Infinity);
}

export function makeWary(turn: Turn, monster: Monster): void {
  if (editionOf(turn).alarm) monster.wary = true;
}

export function raiseAlarm(turn: Turn, cause: AlarmCause): void {
  const amount = editionOf(turn).alarm?.causes[cause];
  if (amount) addAlarm(turn, amount + perkOf(turn, 'uproar'));
}

/** With the Flame the player is hunted anyway, so there is nothing left to learn. */
export function addAlarm(turn: Turn, amount: number): void {
  const { alarm } = editionOf(turn);
  if (!alarm || amount <= 0 || isRoused(turn) || turn.player.flame) return;
  const wasBright = isShardBright(turn);
  turn.alarm = Math.min(alarm.rousedAt, turn.alarm + amount);
  tell(turn, 'alarm-raised');
  if (wasBright && !isShardBright(turn)) tell(turn, 'shard-dims');
  if (isRoused(turn)) rouse(turn);
}

/** Sleepers wake and all grow wary. Those that carry loot sleep on, so that the player can still avoid a named monster. */
function rouse(turn: Turn): void {
  for (const monster of turn.monsters) {
    if (monster.side || monster.loot || has(monster, 'out-cold') || breedOf(turn, monster).ripens)
      continue;
    monster.wary = true;
    if (monster.mind === 'asleep') monster.mind = 'wandering';
  }
  tell(turn, 'roused');
  recordFeat(turn, 'roused', { place: turn.region });
  breakVow(turn, 'rouse');
}
