// The chance and the damage of every blow. The rules roll these, and the screen shows them.
import { distance } from '../../core/geometry';
import { armourOf, breedOf, weaponOf } from '../content/editions';
import type { Perk } from '../content/perks';
import type { Dungeon, Monster, Player } from '../types';
import { isSoaked } from './creatures';
import { perkOf } from './perks';
import { isAware, isExposed, isStone } from './senses';
import type { Sight } from './sight';
import { has } from './state';

export interface Blow {
  /** In percent. */
  readonly chance: number;
  readonly damage: number;
}

const MONSTER_ACCURACY = 80;
const LEAST_CHANCE = 25;
const AURA_REACH = 4;
/** Taken off the chance to hit someone who is in the dark. */
const DARKNESS = 20;

export function playerBlow(
  dungeon: Dungeon,
  sight: Sight,
  monster: Readonly<Monster>,
  lunging = false,
): Blow {
  const { player } = dungeon;
  const weapon = weaponOf(dungeon);
  const ambush = !isAware(monster);
  const damage = toughened(
    dungeon,
    sight,
    monster,
    (weapon.damage + player.edge + bonusAgainst(dungeon, sight, monster)) *
      (has(player, 'furious') ? 2 : 1) *
      (ambush ? weapon.ambush + perkOf(dungeon, 'ambush') : lunging ? 2 : 1),
  );
  if (ambush || lunging || has(monster, 'dazed') || isStone(dungeon, sight, monster))
    return { chance: 100, damage };

  const blind = !sight.isLit(monster) && !has(player, 'owl-eyed');
  const { parry } = breedOf(dungeon, monster);
  return {
    chance: weapon.accuracy - (parry && isExposed(dungeon, sight) ? parry : blind ? DARKNESS : 0),
    damage,
  };
}

/** What the player's perks add to a blow at this monster. */
function bonusAgainst(dungeon: Dungeon, sight: Sight, monster: Readonly<Monster>): number {
  if (!dungeon.venture) return 0;
  const when = (holds: boolean, perk: Perk): number => (holds ? perkOf(dungeon, perk) : 0);
  return (
    perkOf(dungeon, 'damage') +
    when(!isExposed(dungeon, sight), 'darkDamage') +
    when(sight.isLit(monster), 'litDamage') +
    when(isSoaked(dungeon, monster), 'wetDamage') +
    when(has(monster, 'burning'), 'burningDamage') +
    when(has(monster, 'dazed') || has(monster, 'webbed'), 'helplessDamage')
  );
}

/** The best that any other monster nearby, and awake, does for this one. */
function auraOn(dungeon: Dungeon, monster: Readonly<Monster>, of: 'damage' | 'shell'): number {
  let best = 0;
  for (const other of dungeon.monsters) {
    const steps = distance(other, monster);
    if (steps > 0 && steps <= AURA_REACH && !other.side && other.mind !== 'asleep')
      best = Math.max(best, breedOf(dungeon, other).aura?.[of] ?? 0);
  }
  return best;
}

/** What is left of some damage against a monster that stone, shadow or a shell protects. */
export function toughened(
  dungeon: Dungeon,
  sight: Sight,
  monster: Readonly<Monster>,
  damage: number,
): number {
  const { needsFirelight, shell = 0 } = breedOf(dungeon, monster);
  const firelit = sight.isFirelit(monster) || (dungeon.venture !== null && has(monster, 'burning'));
  if (isStone(dungeon, sight, monster) || (needsFirelight && !firelit)) return 1;
  const guarded = isAware(monster) && !has(monster, 'dazed');
  return Math.max(1, damage - (guarded ? shell + auraOn(dungeon, monster, 'shell') : 0));
}

/** What is left of a monster's damage against the player. */
export function softened(player: Readonly<Player>, damage: number): number {
  return has(player, 'hardened') ? Math.ceil(damage / 2) : damage;
}

/** Standing still under a marked blow takes a third of it. */
export function braced(damage: number): number {
  return Math.ceil(damage / 3);
}

export function monsterBlow(dungeon: Dungeon, sight: Sight, monster: Readonly<Monster>): Blow {
  const { player } = dungeon;
  const {
    damage,
    sense,
    ability,
    darkDamage = 1,
    mobs = 0,
    rages = 0,
    hp,
  } = breedOf(dungeon, monster);
  const isComrade = (other: Readonly<Monster>): boolean =>
    other !== monster && !other.side && distance(other, player) === 1;
  const extra =
    (mobs && mobs * dungeon.monsters.filter(isComrade).length) +
    (2 * monster.hp <= hp ? rages : 0) +
    (damage && auraOn(dungeon, monster, 'damage'));
  const dark = !isExposed(dungeon, sight);
  const chance =
    MONSTER_ACCURACY -
    armourOf(dungeon).guard -
    perkOf(dungeon, 'guard') -
    (dark && sense === undefined ? DARKNESS : 0);
  // A smash falls only on the cell that was marked.
  return {
    chance:
      has(player, 'webbed') || ability?.type === 'smash' ? 100 : Math.max(LEAST_CHANCE, chance),
    damage: softened(player, (dark ? darkDamage * damage : damage) + extra),
  };
}
