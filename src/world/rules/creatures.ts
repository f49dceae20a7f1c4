// Who can be where, and how creatures come into being.
import { pointAt, samePoint, type Point } from '../../core/geometry';
import { suits } from '../content/breed';
import { isSafeFooting, tileAt, tileUnder } from '../content/tiles';
import type { Ruled } from '../editions';
import { armourOf, breedOf } from '../editions/tables';
import { reachable, type CellTest } from '../grid/pathfinding';
import type { Creature, Dungeon, Monster, MonsterKind } from '../types';
import { copyMonster } from './copies';
import { perkOf } from './perks';
import { has, isPlayer, NO_CONDITIONS } from './state';

export function newMonster(
  game: Ruled,
  kind: MonsterKind,
  at: Point,
  mind: Monster['mind'],
): Monster {
  return copyMonster({
    kind,
    x: at.x,
    y: at.y,
    hp: breedOf(game, { kind }).hp,
    conditions: NO_CONDITIONS,
    mind,
    goal: pointAt(at),
    heading: 'left',
    cooldown: 0,
    marks: [],
    loot: null,
    met: false,
  });
}

/** Puts a monster on the floor, in the one shape that copies.ts gives them all. */
export function addMonster({ monsters }: { monsters: Monster[] }, monster: Monster): Monster {
  const added = copyMonster(monster);
  monsters.push(added);
  return added;
}

export function isOccupied(dungeon: Dungeon, at: Point): boolean {
  const { player } = dungeon;
  return samePoint(player, at) || isMonsterWithin(dungeon, at, 0);
}

/** A quick test that spares most turns the closer looks which follow it. */
export function isMonsterWithin({ monsters }: Dungeon, { x, y }: Point, steps: number): boolean {
  for (const monster of monsters)
    if (Math.abs(monster.x - x) + Math.abs(monster.y - y) <= steps) return true;
  return false;
}

export function hasRoomFor(dungeon: Dungeon, monster: Readonly<Monster>, at: Point): boolean {
  return suits(breedOf(dungeon, monster), tileUnder(dungeon, at)) && !isOccupied(dungeon, at);
}

export function isFireproof(dungeon: Dungeon, creature: Readonly<Creature>): boolean {
  const { fireproof } = isPlayer(creature)
    ? armourOf(dungeon)
    : breedOf(dungeon, creature as Monster);
  return fireproof === true || (isPlayer(creature) && perkOf(dungeon, 'fireproof') > 0);
}

export function flies(dungeon: Dungeon, creature: Readonly<Creature>): boolean {
  return !isPlayer(creature) && breedOf(dungeon, creature as Monster).moves === 'flying';
}

export function isSoaked(dungeon: Dungeon, creature: Readonly<Creature>): boolean {
  return has(creature, 'wet') || (tileUnder(dungeon, creature).wet && !flies(dungeon, creature));
}

/** One that the player walks past, changing places, rather than strikes. */
export function givesWay(monster: Readonly<Monster>): boolean {
  return monster.side !== undefined || has(monster, 'out-cold');
}

/** Safe ground that nobody stands on, nearest first. */
export function freeGround(dungeon: Dungeon, near: Point, steps: number): Point[] {
  const safe: CellTest = (x, y) =>
    isSafeFooting(tileAt(dungeon.terrain, x, y)) && !tileAt(dungeon.terrain, x, y).door;
  return reachable(dungeon, near, safe, steps).filter((cell) => !isOccupied(dungeon, cell));
}
