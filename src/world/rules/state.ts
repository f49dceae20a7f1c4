import type { Point } from '../../core/geometry';
import type { Condition, Creature, Dungeon, Player } from '../types';

export function isPlayer(creature: Readonly<Creature>): creature is Player {
  return 'oil' in creature;
}

export function has(creature: Readonly<Creature>, condition: Condition): boolean {
  return creature.conditions[condition] !== undefined;
}

/** The first of some things that is at a point. */
export function thingAt<T extends Point>(things: readonly T[], { x, y }: Point): T | undefined {
  for (const thing of things) if (thing.x === x && thing.y === y) return thing;
  return undefined;
}

export function isOnMark({ monsters, player }: Dungeon): boolean {
  return monsters.some(({ marks }) => thingAt(marks, player));
}
