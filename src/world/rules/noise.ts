// Sound goes round corners, but not through doors.
import { distance, type Point, pointAt } from '../../core/geometry';
import { armourOf, breedOf, weaponOf } from '../content/editions';
import { tileAt, tileUnder } from '../content/tiles';
import type { Dungeon, Monster } from '../types';
import { type CellTest, reachable } from './pathfinding';
import { perkOf } from './perks';
import { face, isAware } from './senses';
import { has, thingAt } from './state';
import type { Turn } from './turn';

/** The steps that a keen ear adds to any sound, even a footstep on bare floor. */
const KEEN_EARS = 3;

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
    steps + (breedOf(dungeon, monster).sense === 'hearing' ? KEEN_EARS : 0);
  const near = monsters.filter(
    (monster) =>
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

/** How far a step onto a cell is heard. Nothing, if even a keen ear would miss it. */
export function stepNoise(dungeon: Dungeon, to: Point): number | undefined {
  const { noise } = tileUnder(dungeon, to);
  if (perkOf(dungeon, 'silentSteps')) return noise > 0 ? noise >> 1 : undefined;
  return Math.max(armourOf(dungeon).noise, noise);
}

export function blowNoise(dungeon: Dungeon): number {
  return perkOf(dungeon, 'silentBlows') ? 0 : weaponOf(dungeon).noise;
}
