// The chance and the damage of every blow. The rules roll these, and the screen shows them.
import { clamp, distance } from '../../../core/geometry';
import type { Perk } from '../../content/perks';
import { tileUnder } from '../../content/tiles';
import { editionOf, type Ruled } from '../../editions';
import { armourOf, breedOf, weaponOf } from '../../editions/tables';
import type { Dungeon, Monster } from '../../types';
import { isSoaked } from '../creatures';
import { isRoused } from '../perception/alarm';
import type { Sight } from '../perception/field-of-view';
import { isLanternLit } from '../perception/light';
import { isAware, isExposed, isStone } from '../perception/monster-senses';
import { perkOf } from '../perks';
import { has } from '../state';

export interface Blow {
  /** In percent. */
  readonly chance: number;
  readonly damage: number;
}

/** What multiplies a blow's damage, given what a `full` ambush does. A monster that is open to none gives 1. */
export function ambushMultiplier(
  dungeon: Dungeon,
  sight: Sight,
  monster: Readonly<Monster>,
  full: number,
): number {
  const reeling = has(monster, 'dazed') && perkOf(dungeon, 'opportunist') > 0;
  const open = !isAware(monster) || reeling;
  const armoured =
    (breedOf(dungeon, monster).plated && !showsWeakSpot(dungeon, sight, monster)) || !!monster.fed;
  if (!open || armoured) return 1;
  const lessened = monster.wary
    ? Math.ceil(full / (editionOf(dungeon).alarm?.wary.ambush ?? 1))
    : full;
  // Every hunter is wary, so without this the talent would do nothing for most weapons.
  return reeling ? Math.max(lessened, editionOf(dungeon).combat.lunge) : lessened;
}

function showsWeakSpot(dungeon: Dungeon, sight: Sight, monster: Readonly<Monster>): boolean {
  return perkOf(dungeon, 'anatomist') > 0 && isLanternLit(dungeon) && sight.isLit(monster);
}

export function isParrying(dungeon: Dungeon, sight: Sight, monster: Readonly<Monster>): boolean {
  return (
    has(monster, 'parrying') && !has(monster, 'dazed') && !showsWeakSpot(dungeon, sight, monster)
  );
}

/** On a floor that is ready for plain blows, a monster that sees one coming turns most of it. */
export function hasShieldUp(dungeon: Dungeon, sight: Sight, monster: Readonly<Monster>): boolean {
  return (
    perkOf(dungeon, 'shields') > 0 &&
    isAware(monster) &&
    !has(monster, 'dazed') &&
    !showsWeakSpot(dungeon, sight, monster)
  );
}

/** The damage that would fell a monster at full health in so many blows. */
function shareOfHealth(game: Ruled, monster: Pick<Monster, 'kind'>, blows: number): number {
  return Math.ceil(breedOf(game, monster).hp / blows);
}

export function playerBlow(
  dungeon: Dungeon,
  sight: Sight,
  monster: Readonly<Monster>,
  lunging = false,
): Blow {
  const { player } = dungeon;
  const { combat } = editionOf(dungeon);
  const weapon = weaponOf(dungeon);
  const forceful =
    isAware(monster) && (lunging || (has(player, 'poised') && perkOf(dungeon, 'windUp') > 0));
  const ambush = ambushMultiplier(
    dungeon,
    sight,
    monster,
    weapon.ambush + perkOf(dungeon, 'ambush'),
  );
  const multiplier =
    (has(player, 'furious') ? combat.fury : 1) * Math.max(ambush, forceful ? combat.lunge : 1);
  const full = (weapon.damage + player.edge + bonusAgainst(dungeon, sight, monster)) * multiplier;
  const damage = toughened(
    dungeon,
    sight,
    monster,
    hasShieldUp(dungeon, sight, monster)
      ? Math.min(full, shareOfHealth(dungeon, monster, 1 + perkOf(dungeon, 'shields')))
      : full,
  );
  if (isParrying(dungeon, sight, monster)) return { chance: 0, damage };
  if (!isAware(monster) || forceful || has(monster, 'dazed') || isStone(dungeon, sight, monster))
    return { chance: 100, damage };

  const blind = !sight.isLit(monster) && !has(player, 'owl-eyed') && !perkOf(dungeon, 'catEyes');
  const { parry } = breedOf(dungeon, monster);
  const penalty = parry && isExposed(dungeon, sight) ? parry : blind ? combat.darkPenalty : 0;
  return { chance: clamp(weapon.accuracy + perkOf(dungeon, 'accuracy') - penalty, 1, 100), damage };
}

/** Whether a monster that can be hurt only in some state is out of it. */
export function isImpervious(dungeon: Dungeon, sight: Sight, monster: Readonly<Monster>): boolean {
  const { needsFirelight, hurtOnlyWhen } = breedOf(dungeon, monster);
  if (needsFirelight)
    return (
      !sight.isFirelit(monster) &&
      !(editionOf(dungeon).mechanics.burningIsFirelit && has(monster, 'burning'))
    );
  switch (hurtOnlyWhen) {
    case 'unlit':
      return sight.isLit(monster);
    case 'inLanternLight':
      return !isLanternLit(dungeon) || !sight.isLit(monster);
    case 'dazed':
      return !has(monster, 'dazed');
    case 'wet':
      return !isSoaked(dungeon, monster);
    case 'dry':
      return tileUnder(dungeon, monster).wet;
    case undefined:
      return false;
  }
}

/** What the player's perks add to a blow at this monster. */
function bonusAgainst(dungeon: Dungeon, sight: Sight, monster: Readonly<Monster>): number {
  const when = (holds: boolean, perk: Perk): number => (holds ? perkOf(dungeon, perk) : 0);
  return (
    perkOf(dungeon, 'damage') +
    when(!isExposed(dungeon, sight), 'darkDamage') +
    when(sight.isLit(monster), 'litDamage') +
    when(isRoused(dungeon), 'rousedDamage') +
    when(isSoaked(dungeon, monster), 'wetDamage') +
    when(has(monster, 'burning'), 'burningDamage') +
    when(has(monster, 'dazed') || has(monster, 'webbed'), 'helplessDamage')
  );
}

/** The best that any other monster nearby, and awake, does for this one. */
function auraOn(dungeon: Dungeon, monster: Readonly<Monster>, of: 'damage' | 'shell'): number {
  const { auraReach } = editionOf(dungeon).combat;
  let best = 0;
  for (const other of dungeon.monsters) {
    const steps = distance(other, monster);
    if (steps > 0 && steps <= auraReach && !other.side && other.mind !== 'asleep')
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
  if (isStone(dungeon, sight, monster) || isImpervious(dungeon, sight, monster)) return 1;
  const { shell = 0, leastBlows } = breedOf(dungeon, monster);
  const landed = leastBlows
    ? Math.min(damage, shareOfHealth(dungeon, monster, leastBlows))
    : damage;
  const guarded =
    isAware(monster) && !has(monster, 'dazed') && !showsWeakSpot(dungeon, sight, monster);
  return Math.max(
    1,
    landed - (monster.fed ?? 0) - (guarded ? shell + auraOn(dungeon, monster, 'shell') : 0),
  );
}

/** What is left of a monster's damage against the player. */
export function softened(dungeon: Dungeon, damage: number): number {
  const warded = damage && Math.max(1, damage - perkOf(dungeon, 'ward'));
  return has(dungeon.player, 'hardened')
    ? Math.ceil(warded / editionOf(dungeon).combat.hardening)
    : warded;
}

/** What is left of a marked blow for a player who stands still under it. */
export function braced(game: Ruled, damage: number): number {
  return Math.ceil(damage / editionOf(game).combat.bracing);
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
  const { combat } = editionOf(dungeon);
  const isComrade = (other: Readonly<Monster>): boolean =>
    other !== monster && !other.side && distance(other, player) === 1;
  const extra =
    (mobs && mobs * dungeon.monsters.filter(isComrade).length) +
    (2 * monster.hp <= hp ? rages : 0) +
    (monster.fed ?? 0) +
    (damage && auraOn(dungeon, monster, 'damage'));
  const dark = !isExposed(dungeon, sight);
  const chance =
    combat.monsterAccuracy -
    armourOf(dungeon).guard -
    perkOf(dungeon, 'guard') -
    (dark && sense === undefined ? combat.darkPenalty : 0);
  // A smash falls only on the cell that was marked.
  return {
    chance:
      has(player, 'webbed') || ability?.type === 'smash'
        ? 100
        : Math.max(combat.leastChance, chance),
    damage: softened(dungeon, (dark ? darkDamage * damage : damage) + extra),
  };
}
