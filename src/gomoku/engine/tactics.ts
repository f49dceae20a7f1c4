// What can be told about a position without searching it.
import { BLACK, type Grid, lowestBit, NO_POINT, STRIDES } from './grid';
import { Shape } from './shapes';
import { Threat } from './threats';

/** Whether renju forbids `colour` an empty point. */
export function isForbidden(grid: Grid, point: number, colour: number): boolean {
  if (!grid.renju || colour !== BLACK) return false;
  const threat = grid.threat(point, BLACK);
  if (threat !== Threat.Foul && threat !== Threat.FoulFour) return false;

  let fours = 0;
  let threeAxes = 0;
  for (let axis = 0; axis < 4; axis++) {
    const shape = grid.shape(point, BLACK, axis);
    if (shape === Shape.Overline || shape === Shape.SplitFours) return true;
    if (shape >= Shape.Four) fours++;
    else if (shape >= Shape.OpenThree) threeAxes |= 1 << axis;
  }
  return fours > 1 || realThrees(grid, point, threeAxes) > 1;
}

function realThrees(grid: Grid, point: number, axes: number): number {
  const passing = grid.turn !== BLACK;
  if (passing) grid.pass();
  grid.play(point);
  let real = 0;
  for (let left = axes; left !== 0; left &= left - 1) {
    const axis = lowestBit(left);
    if (extendsLegally(grid, point, axis, 1) || extendsLegally(grid, point, axis, -1)) real++;
  }
  grid.undo();
  if (passing) grid.pass();
  return real;
}

/** Whether the first gap beyond a stone's row is a legal open four, and not a five. */
function extendsLegally(grid: Grid, point: number, axis: number, sense: number): boolean {
  const stones = grid.stonesAround(point, axis, BLACK);
  let steps = sense;
  while ((stones >> (4 + steps)) & 1) steps += sense;
  if (((grid.emptyAround(point, axis) >> (4 + steps)) & 1) === 0) return false;
  const gap = point + steps * STRIDES[axis];
  return (
    grid.shape(gap, BLACK, axis) === Shape.OpenFour &&
    grid.threat(gap, BLACK) !== Threat.Five &&
    !isForbidden(grid, gap, BLACK)
  );
}

export function fourCount(grid: Grid, colour: number): number {
  let count = 0;
  for (let threat = Threat.FoulFour; threat <= Threat.OpenFour; threat++)
    count += grid.count(colour, threat);
  return count;
}

/** Where the four that `colour` makes on a point must be blocked. */
export function blockOf(grid: Grid, point: number, colour: number): number {
  let axis = 0;
  while (grid.shape(point, colour, axis) < Shape.Four) axis++;
  for (let near = grid.emptyAround(point, axis); near !== 0; near &= near - 1) {
    const steps = lowestBit(near) - 4;
    if (grid.shapeAfter(point, colour, axis, steps) === Shape.Five)
      return point + steps * STRIDES[axis];
  }
  return NO_POINT;
}

/** A four-three of `colour`'s that wins, because the block is no four itself. */
export function winningFourThree(grid: Grid, colour: number): number {
  // In renju the point that would make the open four may be forbidden by then.
  if (grid.count(colour, Threat.FourThree) === 0 || (grid.renju && colour === BLACK))
    return NO_POINT;
  const likeliest = grid.find(colour, Threat.FourThree);
  if (blockIsHarmless(grid, likeliest, colour)) return likeliest;
  for (let y = 0; y < grid.size && grid.count(colour, Threat.FourThree) > 1; y++) {
    for (let row = grid.emptyInRow(y); row !== 0; row &= row - 1) {
      const point = 32 * y + lowestBit(row);
      if (grid.threat(point, colour) === Threat.FourThree && blockIsHarmless(grid, point, colour))
        return point;
    }
  }
  return NO_POINT;
}

function blockIsHarmless(grid: Grid, four: number, colour: number): boolean {
  return grid.threat(blockOf(grid, four, colour), 1 - colour) < Threat.FoulFour;
}

/** The plies to a certain win for the side to move, negative for a certain loss, and else 0. */
export function certainResult(grid: Grid): number {
  const own = grid.turn;
  const other = 1 - own;
  if (grid.count(own, Threat.Five) > 0) return 1;
  if (grid.count(other, Threat.Five) > 0) return grid.count(other, Threat.Five) > 1 ? -2 : 0;
  if (grid.count(own, Threat.OpenFour) > 0) return 3;
  if (winningFourThree(grid, own) !== NO_POINT) return 5;
  return grid.count(own, Threat.DoubleThree) > 0 && fourCount(grid, other) === 0 ? 5 : 0;
}
