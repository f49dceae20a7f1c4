// What the player can work out about stealth: where they would be seen, and what they hear.
import { inset, neighbours, pointAt, type Point } from '../../../core/geometry';
import { isFooting, tileAt, tileUnder } from '../../content/tiles';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import { cellsWithin } from '../../grid/points';
import type { Dungeon, Monster } from '../../types';
import { isOccupied } from '../creatures';
import { perkOf } from '../perks';
import { has, stepsApart } from '../state';
import type { Sight } from './field-of-view';
import { knownMonsters } from './knowledge';
import { faces, isAware, isBlind, noticeChance } from './monster-senses';
import { listenersOf, stepNoise } from './noise';
import { shadowsOf } from './shadows';

/** The monsters that the player knows of, and that could still be slipped past. */
function watchers(dungeon: Dungeon, sight: Sight): Readonly<Monster>[] {
  if (editionOf(dungeon).mechanics.monsterSight !== 'cone' || dungeon.player.flame) return [];
  return [...knownMonsters(dungeon, sight), ...heardMonsters(dungeon, sight)].filter(
    (monster) => !monster.side && !isAware(monster) && !has(monster, 'out-cold'),
  );
}

function watchOf(
  dungeon: Dungeon,
  sight: Sight,
  monsters: readonly Readonly<Monster>[],
): Map<number, number> {
  const watched = new Map<number, number>();
  const range = editionOf(dungeon).senses.lit;
  for (const monster of monsters) {
    const consider = (x: number, y: number, inLine = true): void => {
      const cell = y * dungeon.width + x;
      const chance = isFooting(tileAt(dungeon.terrain, x, y))
        ? noticeChance(dungeon, sight, monster, { x, y }, inLine)
        : 0;
      if (chance > (watched.get(cell) ?? 0)) watched.set(cell, chance);
    };
    shadowsOf(dungeon).inLineWith(monster.x, monster.y, range).forEach(consider);
    const { sense } = breedOf(dungeon, monster);
    // Scent and ripples go round corners, so they need no line of sight.
    if (sense !== 'scent' && sense !== 'ripples') continue;
    for (const { x, y } of cellsWithin(inset({ ...pointAt(monster), width: 1, height: 1 }, -range)))
      consider(x, y, false);
  }
  return watched;
}

/** For each cell where a known monster would notice the player, the chance in percent. The key is `y * width + x`. */
export function watchedCells(dungeon: Dungeon, sight: Sight): ReadonlyMap<number, number> {
  return watchOf(dungeon, sight, watchers(dungeon, sight));
}

/** Whether a known monster is sure to notice the player on a cell. */
export function isWatched(dungeon: Dungeon, sight: Sight, at: Point): boolean {
  const notices = (monster: Readonly<Monster>): boolean =>
    !isAware(monster) && noticeChance(dungeon, sight, monster, at, true) === 100;
  if (!dungeon.monsters.some(notices)) return false;
  const suspects = watchers(dungeon, sight).filter(notices);
  return watchOf(dungeon, sight, suspects).get(at.y * dungeon.width + at.x) === 100;
}

/**
 * The monsters out of sight that can be heard, or whose eyes glint as they look this way, so that nothing sees the player from
 * nowhere. Sleepers are heard only by someone who stands still.
 */
export function heardMonsters(dungeon: Dungeon, sight: Sight): Readonly<Monster>[] {
  const { player } = dungeon;
  const { hearing, mechanics } = editionOf(dungeon);
  if (!mechanics.audible) return [];
  const listening = has(player, 'poised');
  const range = (listening ? hearing.still : hearing.walking) + perkOf(dungeon, 'hearing');
  const known = knownMonsters(dungeon, sight);
  return dungeon.monsters.filter((monster) => {
    const steps = stepsApart(monster, player);
    const awake = monster.mind !== 'asleep';
    const glints =
      awake &&
      steps <= hearing.glint &&
      sight.inLine(monster) &&
      faces(monster, player) &&
      !isBlind(dungeon, monster);
    return (glints || (steps <= range && (awake || listening))) && !known.includes(monster);
  });
}

/** The cells beside the player where a step would be heard by a monster that they know of. */
export function noisySteps(dungeon: Dungeon, sight: Sight): Point[] {
  if (!editionOf(dungeon).mechanics.audible) return [];
  const known = [...knownMonsters(dungeon, sight), ...heardMonsters(dungeon, sight)];
  return neighbours(dungeon.player).filter((cell) => {
    const noise =
      isFooting(tileUnder(dungeon, cell)) && !isOccupied(dungeon, cell)
        ? stepNoise(dungeon, cell)
        : undefined;
    return noise !== undefined && listenersOf(dungeon, known, cell, noise).length > 0;
  });
}
