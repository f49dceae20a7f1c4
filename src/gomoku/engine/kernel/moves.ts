// The move lists of every ply, end to end. Under pressure, every move left out loses by force.
import { MOST_PLIES, POINT_BITS, POINT_COUNT, Pressure, Setting, Shape, Threat } from './codes';
import {
  along,
  emptyAround,
  emptyInRow,
  find,
  shape,
  shapeAfter,
  size,
  threat,
  threatsInRow,
  turn,
} from './grid';
import { historyOf, lastReply } from './history';
import { SETTINGS } from './margins';
import { hasNetwork } from './model';
import { networkMoveScore, preparePolicy } from './network';
import { attackScore, smallMoveScore } from './small-model';
import { blockOf, fourCount, winningFourThree } from './tactics';
import { greatestLane } from './vectors';

export const MOVES = changetype<StaticArray<i32>>(
  memory.data(4 * POINT_COUNT * (MOST_PLIES + 8), 16),
);
/** The points to be listed, a mask for each row. */
const CHOSEN = changetype<StaticArray<i32>>(memory.data(4 * 32));
/** Each row's stones, with three empty rows above and below. */
const OCCUPIED = changetype<StaticArray<i32>>(memory.data(4 * (32 + 6)));

export let movesEnd = 0;

export function dropMovesFrom(index: i32): void {
  movesEnd = index;
}

export function addMove(point: i32, score: i32): void {
  MOVES[movesEnd++] = (score << POINT_BITS) | point;
}

/** Adds the moves worth trying. */
export function generate(pressure: Pressure): void {
  const other = 1 - turn;
  if (pressure === Pressure.None) {
    chooseNear(0);
  } else if (pressure === Pressure.Four) {
    choose(find(other, Threat.Five));
  } else {
    if (pressure === Pressure.OpenThree) chooseAgainstOpenFour(find(other, Threat.OpenFour));
    else chooseAgainstFourThree(winningFourThree(other));
    chooseFours(Threat.FoulFour);
  }
  listChosen(hasNetwork);
}

/** Adds the points that `generate` leaves out when there is no pressure. */
export function generateDistant(): void {
  chooseNear(-1);
  listChosen(hasNetwork);
}

/** Adds every four of at least some strength. The small model orders them well enough. */
export function generateFours(least: Threat): void {
  chooseFours(least);
  listChosen(false);
}

/** Adds the fours that lie in line with a point. */
export function generateFoursAround(point: i32): void {
  for (let axis = 0; axis < 4; axis++) {
    for (let near = emptyAround(point, axis); near !== 0; near &= near - 1) {
      const neighbour = along(point, axis, ctz(near) - 4);
      if (threat(neighbour, turn) >= Threat.Four && shape(neighbour, turn, axis) >= Shape.OpenTwo)
        addMove(neighbour, attackScore(neighbour));
    }
  }
}

/** Brings the best of the moves from `index` on to `index`, and returns it. */
export function pick(index: i32): i32 {
  const first = changetype<usize>(MOVES) + 4 * index;
  const end = changetype<usize>(MOVES) + 4 * movesEnd;
  let greatest = i32x4.splat(i32.MIN_VALUE);
  v128.store(end, greatest);
  for (let at = first; at < end; at += 16) greatest = i32x4.max_s(greatest, v128.load(at));
  const best = greatestLane(greatest);
  for (let at = first; ; at += 16) {
    const lanes = i32x4.bitmask(i32x4.eq(v128.load(at), i32x4.splat(best)));
    if (lanes === 0) continue;
    store<i32>(at + 4 * ctz(lanes), MOVES[index]);
    return (MOVES[index] = best);
  }
}

function choose(point: i32): void {
  CHOSEN[point >> 5] |= 1 << (point & 31);
}

/** Chooses the points along an axis where `colour` would make at least some shape. */
function chooseAlong(point: i32, axis: i32, colour: i32, least: Shape): void {
  for (let near = emptyAround(point, axis); near !== 0; near &= near - 1) {
    const neighbour = along(point, axis, ctz(near) - 4);
    if (shape(neighbour, colour, axis) >= least) choose(neighbour);
  }
}

/** An open four is stopped on its own point, or on one of the points where it would make five. */
function chooseAgainstOpenFour(point: i32): void {
  const other = 1 - turn;
  choose(point);
  for (let axis = 0; axis < 4; axis++) {
    if (shape(point, other, axis) < Shape.Four) continue;
    for (let near = emptyAround(point, axis); near !== 0; near &= near - 1) {
      if (shapeAfter(point, other, axis, ctz(near) - 4) === Shape.Five)
        choose(along(point, axis, ctz(near) - 4));
    }
  }
}

/** A four-three is stopped by spoiling the four or the three, or by making the forced block a four of one's own. */
function chooseAgainstFourThree(point: i32): void {
  const other = 1 - turn;
  const block = blockOf(point, other);
  choose(point);
  choose(block);
  for (let axis = 0; axis < 4; axis++) {
    const made = shape(point, other, axis);
    if (made >= Shape.OpenThree && made < Shape.Four) chooseAlong(point, axis, other, Shape.Three);
    if (shape(block, turn, axis) >= Shape.Three) chooseAlong(block, axis, turn, Shape.Three);
  }
}

function chooseFours(least: Threat): void {
  if (fourCount(turn) === 0) return;
  for (let y = 0; y < size; y++) CHOSEN[y] |= threatsInRow(y, turn, least, Threat.Five);
}

/** Chooses the points within two of a stone, or three along a line; or with `invert` set, the rest. */
function chooseNear(invert: i32): void {
  for (let y = 0; y < size; y++) OCCUPIED[y + 3] = ((1 << size) - 1) & ~emptyInRow(y);
  for (let y = 0; y < size; y++) {
    const band =
      OCCUPIED[y + 1] | OCCUPIED[y + 2] | OCCUPIED[y + 3] | OCCUPIED[y + 4] | OCCUPIED[y + 5];
    const far = OCCUPIED[y] | OCCUPIED[y + 6];
    const inLine = far | OCCUPIED[y + 3];
    const near =
      band |
      (band << 1) |
      (band << 2) |
      (band >> 1) |
      (band >> 2) |
      far |
      (inLine << 3) |
      (inLine >> 3);
    CHOSEN[y] = (near ^ invert) & emptyInRow(y);
  }
}

function listChosen(byNetwork: bool): void {
  if (byNetwork) preparePolicy();
  const reply = lastReply();
  const replyBonus = SETTINGS[Setting.ReplyBonus];
  for (let y = 0; y < size; y++) {
    for (let row = CHOSEN[y]; row !== 0; row &= row - 1) {
      const point = 32 * y + ctz(row);
      const score = byNetwork ? networkMoveScore(point) : smallMoveScore(point);
      addMove(point, score + historyOf(point) + select(replyBonus, 0, point === reply));
    }
    CHOSEN[y] = 0;
  }
}
