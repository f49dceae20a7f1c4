// Renju's limits on black. Each function looks at a board on which `cell` is already black.
import type { Point } from '../../core/geometry';
import type { Foul } from './remarks';
import type { Cell } from '../types';
import { AXES, type Stones } from './board';

/** Why black may not play on an empty cell, if there is a reason. A five is always allowed. */
export function foulAt(stones: Stones, cell: Cell): Foul | undefined {
  return stones.withStone(cell, 'black', () =>
    makesFive(stones, cell) ? undefined : foul(stones, cell),
  );
}

/** Every foul takes this many stones besides the new one, as two threes do. */
const FEWEST_STONES_NEAR_A_FOUL = 4;

/** Counts the black stones that could share a five with `cell`, which rules out most points quickly. */
function blackStonesNear(stones: Stones, cell: Cell): number {
  let count = 0;
  for (const axis of AXES) {
    for (let steps = -4; steps <= 4; steps++) {
      const near = stones.along(cell, axis, steps);
      if (steps !== 0 && near !== undefined && stones.at(near) === 'black') count++;
    }
  }
  return count;
}

function makesFive(stones: Stones, cell: Cell): boolean {
  return AXES.some((axis) => stones.run(cell, axis) === 5);
}

function foul(stones: Stones, cell: Cell): Foul | undefined {
  if (blackStonesNear(stones, cell) < FEWEST_STONES_NEAR_A_FOUL) return undefined;
  if (AXES.some((axis) => stones.run(cell, axis) > 5)) return 'overline';
  const fours = AXES.map((axis) => foursAlong(stones, cell, axis));
  if (fours.reduce((a, b) => a + b) > 1) return 'double four';

  // A three counts only if it can be extended without a foul. That check recurses, so it runs only when there
  // may be two threes.
  const threes = AXES.map((axis, index) =>
    fours[index] ? [] : openFourPoints(stones, cell, axis),
  ).filter((points) => points.length > 0);
  if (threes.length < 2) return undefined;
  const real = threes.filter((points) => points.some((point) => extendsLegally(stones, point)));
  return real.length > 1 ? 'double three' : undefined;
}

/** As in Gomocup's judge, a point that makes five elsewhere does not extend a three. */
function extendsLegally(stones: Stones, cell: Cell): boolean {
  return stones.withStone(cell, 'black', () => !makesFive(stones, cell) && !foul(stones, cell));
}

/** The empty cells just beyond each end of the row through a stone. */
function openEnds(stones: Stones, cell: Cell, axis: Point): Cell[] {
  return ([-1, 1] as const)
    .map((sense) => stones.along(cell, axis, sense * (stones.reach(cell, axis, sense) + 1)))
    .filter((end): end is Cell => end !== undefined && stones.at(end) === undefined);
}

function fivePoints(stones: Stones, cell: Cell, axis: Point): Cell[] {
  return openEnds(stones, cell, axis).filter((end) =>
    stones.withStone(end, 'black', () => stones.run(cell, axis) === 5),
  );
}

function isOpenFour(stones: Stones, cell: Cell, axis: Point): boolean {
  return stones.run(cell, axis) === 4 && fivePoints(stones, cell, axis).length === 2;
}

/** An open four is one four, but a line such as X.XXX.X holds two. */
function foursAlong(stones: Stones, cell: Cell, axis: Point): number {
  return isOpenFour(stones, cell, axis) ? 1 : fivePoints(stones, cell, axis).length;
}

function openFourPoints(stones: Stones, cell: Cell, axis: Point): Cell[] {
  return openEnds(stones, cell, axis).filter((end) =>
    stones.withStone(end, 'black', () => isOpenFour(stones, cell, axis)),
  );
}
