import { contains, DIRECTIONS, inset } from '../../core/geometry';
import type { Random } from '../../core/random';
import type { Character } from './character';
import { randomWallCell } from './colony';
import { HALLWAY, type Plan, type Room } from './plan';
import type { Survey } from './survey';

/** A shortcut must save at least this many steps. */
const LEAST_SAVING = 16;

/** Digs straight shortcuts out of some rooms, never into `sealed`. Returns how many it dug. */
export function addLoops(
  plan: Plan,
  survey: Survey,
  sealed: Room,
  character: Character,
  random: Random,
): number {
  const sealedWithWalls = inset(sealed, -1);

  const digShortcut = (door: number, stride: number): boolean => {
    const length = tunnelLength(plan, door, stride, character.longestHallway);
    const goal = door + length * stride;
    if (length === 0 || contains(sealedWithWalls, plan.pointOf(goal))) return false;
    if (survey.walk(door - stride, length + LEAST_SAVING).stepsTo(goal) < Infinity) return false;
    plan.setRun(door, goal - stride, HALLWAY);
    return true;
  };

  let loops = 0;
  for (const room of plan.rooms) {
    if (room === sealed || (loops > 0 && !random.chance(character.shortcuts))) continue;
    const dug = random
      .shuffled(DIRECTIONS)
      .some((side) => digShortcut(randomWallCell(plan, room, side, random), plan.strideOf(side)));
    if (dug) loops++;
  }
  return loops;
}

/** The length of a tunnel that meets floor head-on and grazes none on the way, or else 0. */
function tunnelLength(plan: Plan, from: number, stride: number, longest: number): number {
  for (let length = 1, cell = from; length <= longest; length++, cell += stride) {
    if (!plan.isInland(cell) || !plan.isRockAcross(cell, stride)) return 0;
    if (plan.isOpen(cell + stride)) return length;
  }
  return 0;
}
