// How monsters come to know of the player: by light, and by their own senses.
import { distance, OFFSETS, pointAt, samePoint, type Point } from '../../../core/geometry';
import { tileUnder } from '../../content/tiles';
import { editionOf, type Ruled } from '../../editions';
import { armourOf, breedOf } from '../../editions/tables';
import { bearing } from '../../grid/points';
import type { Dungeon, Monster } from '../../types';
import { perkOf } from '../perks';
import { recordNoticed } from '../record/chronicle';
import { has } from '../state';
import type { Turn } from '../turn';
import { makeWary } from './alarm';
import type { Sight } from './field-of-view';
import { isLanternLit, isShownByOwnLight } from './light';

/** The chance, in percent, that a monster perceives the player this turn, or would if they stood on another cell. */
export function noticeChance(
  dungeon: Dungeon,
  sight: Sight,
  monster: Readonly<Monster>,
  at: Point = dungeon.player,
  inLine?: boolean,
): number {
  const { waking, lit, scent, ripples, heard, flame } = editionOf(dungeon).senses;
  if (isRelentless(dungeon, monster) && (inLine ?? sight.inLine(monster))) return 100;
  const asleep = monster.mind === 'asleep';
  const keenest = Math.max(lit, scent, ripples, heard, dungeon.player.flame ? flame : 0);
  if (Math.abs(monster.x - at.x) + Math.abs(monster.y - at.y) > (asleep ? waking.within : keenest))
    return 0;
  const chance = alertChance(dungeon, sight, monster, at, inLine ?? sight.inLine(monster));
  return !asleep ? chance : chance === 100 ? waking.chance : 0;
}

/** Whether a player on a cell would show up, by their own light or another's. */
export function isExposed(dungeon: Dungeon, sight: Sight, at: Point = dungeon.player): boolean {
  if (isShownByOwnLight(dungeon)) return true;
  return (sight.isLitByOthers(at) || perkOf(dungeon, 'glare') > 0) && !tileUnder(dungeon, at).hides;
}

/** A cone of sight is a right angle. */
export function faces({ heading, x, y }: Readonly<Monster>, at: Point): boolean {
  const { x: aheadX, y: aheadY } = OFFSETS[heading];
  const [dx, dy] = [at.x - x, at.y - y];
  return dx * aheadX + dy * aheadY >= Math.abs(dx * aheadY + dy * aheadX);
}

/** The chance for a monster that is awake. */
function alertChance(
  dungeon: Dungeon,
  sight: Sight,
  monster: Readonly<Monster>,
  at: Point,
  inLine: boolean,
): number {
  const { player } = dungeon;
  const { senses, mechanics, alarm } = editionOf(dungeon);
  const steps = distance(monster, at);
  const { sense, beast } = breedOf(dungeon, monster);
  const hunting = monster.mind === 'hunting';
  const tile = tileUnder(dungeon, at);
  if (sense === 'ripples') return steps <= (tile.wet ? senses.ripples : 1) ? 100 : 0;
  if (player.flame) return steps <= senses.flame && (inLine || hunting) ? 100 : 0;
  if (beast && steps > 1 && !monster.wary && perkOf(dungeon, 'beastFriend')) return 0;
  if (tile.hides && !isShownByOwnLight(dungeon)) return hunting && steps === 1 ? 100 : 0;
  if (sense === 'scent' && !has(player, 'wet') && steps <= senses.scent) return 100;
  if (sense === 'hearing')
    return steps <= (hunting ? senses.heard : monster.mind === 'searching' ? 1 : 0) ? 100 : 0;

  const cones = mechanics.monsterSight === 'cone';
  const range = senses.lit;
  if (steps > range || has(player, 'unseen') || !inLine) return 0;
  if (sense === 'lantern') return isLanternLit(dungeon) ? 100 : 0;
  const looksAway = cones && !isAware(monster) && monster.mind !== 'asleep' && !faces(monster, at);
  if (looksAway && !(perkOf(dungeon, 'conspicuous') && isShownByOwnLight(dungeon))) return 0;

  const lit =
    sense !== 'scent' &&
    steps <= (armourOf(dungeon).seenFrom ?? range) &&
    isExposed(dungeon, sight, at);
  if (lit || (sense === 'darkness' && steps <= senses.nightEyes)) return 100;
  if (!cones)
    return hunting ? (steps <= senses.dark ? 100 : 0) : steps === 1 ? senses.gropingChance : 0;
  // Where sight is a cone, nothing is left to luck.
  const inTheDark = senses.dark + (monster.wary ? (alarm?.wary.sight ?? 0) : 0);
  return monster.mind !== 'asleep' && steps <= (sense === 'scent' ? 1 : inTheDark) ? 100 : 0;
}

export function isAware({ mind }: Readonly<Monster>): boolean {
  return mind === 'hunting' || mind === 'fleeing';
}

/** One that neither darkness nor distance can shake off. */
export function isRelentless(game: Ruled, monster: Readonly<Monster>): boolean {
  return monster.mind === 'hunting' && breedOf(game, monster).relentless === true;
}

/** A statue that the player sees lit. */
export function isStone(game: Ruled, sight: Sight, monster: Readonly<Monster>): boolean {
  return breedOf(game, monster).statue === true && sight.inLine(monster) && sight.isLit(monster);
}

export function provoke(turn: Turn, monster: Monster): void {
  if (monster.mind !== 'fleeing') monster.mind = 'hunting';
  monster.goal = pointAt(turn.player);
  face(turn, monster, turn.player);
  makeWary(turn, monster);
  recordNoticed(turn);
}

/** With all-round sight, a monster's heading is only where it wanders, and nothing turns it. */
export function face(turn: Turn, monster: Monster, towards: Point): void {
  if (editionOf(turn).mechanics.monsterSight === 'cone' && !samePoint(monster, towards))
    monster.heading = bearing(monster, towards);
}

export function isBlind(game: Ruled, monster: Readonly<Monster>): boolean {
  const { sense } = breedOf(game, monster);
  return sense === 'scent' || sense === 'hearing' || sense === 'ripples';
}
