// Sound goes round corners, but not through doors.
import { distance, pointAt, type Point } from '../../../core/geometry';
import { kindAt, tileAt } from '../../content/tiles';
import { editionOf } from '../../editions';
import { armourOf, breedOf, weaponOf } from '../../editions/tables';
import { reachable, type CellTest } from '../../grid/pathfinding';
import { thingAt } from '../../grid/points';
import type { Dungeon, Monster } from '../../types';
import { perkOf } from '../perks';
import { has } from '../state';
import type { Turn } from '../turn';
import { face, isAware } from './monster-senses';

export function earshot(dungeon: Dungeon, at: Point, steps: number): (Point & { steps: number })[] {
  const carries: CellTest = (x, y) => {
    const { solid, door } = tileAt(dungeon.terrain, x, y);
    return !solid && !door;
  };
  return reachable(dungeon, at, carries, steps);
}

/** Those of some monsters that a noise would rouse. */
export function listenersOf<M extends Readonly<Monster>>(
  dungeon: Dungeon,
  monsters: readonly M[],
  at: Point,
  steps: number,
): M[] {
  const rangeOf = (monster: M): number =>
    steps + (breedOf(dungeon, monster).sense === 'hearing' ? editionOf(dungeon).noise.keenEars : 0);
  const { x, y } = at;
  const farthest = steps + editionOf(dungeon).noise.keenEars;
  const near = monsters.filter(
    (monster) =>
      Math.abs(monster.x - x) + Math.abs(monster.y - y) <= farthest &&
      !isAware(monster) &&
      !monster.side &&
      distance(monster, at) <= rangeOf(monster) &&
      !has(monster, 'out-cold'),
  );
  if (near.length === 0) return [];
  const cells = earshot(dungeon, at, Math.max(...near.map(rangeOf)));
  return near.filter((monster) => (thingAt(cells, monster)?.steps ?? Infinity) <= rangeOf(monster));
}

/** Wakes and draws whatever is within so many steps. */
export function makeNoise(turn: Turn, at: Point, steps: number): void {
  for (const monster of listenersOf(turn, turn.monsters, at, steps)) {
    monster.mind = 'searching';
    monster.goal = pointAt(at);
    face(turn, monster, at);
  }
}

/** How far the ground itself makes a step heard, as gravel does. */
export function groundNoise(dungeon: Dungeon, { x, y }: Point): number {
  return editionOf(dungeon).noise.ground[kindAt(dungeon.terrain, x, y)] ?? 0;
}

/** How far a step onto a cell is heard. Gives nothing if even a keen ear would miss it. */
export function stepNoise(dungeon: Dungeon, to: Point): number | undefined {
  const noise = groundNoise(dungeon, to);
  if (perkOf(dungeon, 'lightFoot')) return undefined;
  if (perkOf(dungeon, 'silentSteps')) return noise > 0 ? noise >> 1 : undefined;
  return Math.max(armourOf(dungeon).noise, noise);
}

export function blowNoise(dungeon: Dungeon): number {
  return perkOf(dungeon, 'silentBlows') ? 0 : weaponOf(dungeon).noise + perkOf(dungeon, 'echo');
}
