// The chance and the damage of every blow. The rules roll these, and the screen shows them.
import { ARMOURS, WEAPONS } from '../content/items';
import { GUARDIAN, MONSTERS } from '../content/monsters';
import { isAware, isStone } from './senses';
import type { Sight } from './sight';
import { type Dungeon, has, type Monster } from './state';

export interface Blow {
  /** In percent. */
  readonly chance: number;
  readonly damage: number;
}

const MONSTER_ACCURACY = 80;
/** Taken off the chance to hit someone who is in the dark. */
export const DARKNESS = 20;
const PARRY = 50;

export function playerBlow(
  { player }: Dungeon,
  sight: Sight,
  monster: Readonly<Monster>,
  lunging = false,
): Blow {
  const weapon = WEAPONS[player.weapon];
  const ambush = !isAware(monster);
  const damage = toughened(
    sight,
    monster,
    (weapon.damage + player.edge) * (ambush ? weapon.ambush : lunging ? 2 : 1),
  );
  if (ambush || lunging || has(monster, 'dazed') || isStone(sight, monster))
    return { chance: 100, damage };

  const blind = !sight.isLit(monster) && !has(player, 'owl-eyed');
  const parried = monster.kind === 'knight' && sight.isLit(player);
  return { chance: weapon.accuracy - (parried ? PARRY : blind ? DARKNESS : 0), damage };
}

/** What is left of a weapon's damage against a monster that stone or shadow protects. */
export function toughened(sight: Sight, monster: Readonly<Monster>, damage: number): number {
  return isStone(sight, monster) || (monster.kind === GUARDIAN && !sight.isFirelit(monster))
    ? 1
    : damage;
}

export function monsterBlow({ player }: Dungeon, sight: Sight, { kind }: Readonly<Monster>): Blow {
  const { damage, sense } = MONSTERS[kind];
  const dark = !sight.isLit(player);
  const chance =
    MONSTER_ACCURACY - ARMOURS[player.armour].guard - (dark && sense === undefined ? DARKNESS : 0);
  // An ogre strikes only the cell that it has marked.
  return {
    chance: has(player, 'webbed') || kind === 'ogre' ? 100 : chance,
    damage: dark && kind === 'shade' ? 2 * damage : damage,
  };
}
