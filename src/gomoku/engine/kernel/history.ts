// What a search has learnt so far about each point, which it applies to other positions of the same search.
import { NO_POINT, POINT_COUNT, Setting } from './codes';
import { recent, turn } from './grid';
import { SETTINGS, shareOf } from './margins';

/** One surprise, such as a proof, moves a correction no more than an error of this size does. */
const LARGEST_ERROR = 300;

/** By colour and point: how well the move has done. */
const HISTORY = changetype<StaticArray<i32>>(memory.data(4 * 2 * POINT_COUNT));
/** By colour and the other's last point: the move that last refuted it. */
const REPLIES = changetype<StaticArray<i32>>(memory.data(4 * 2 * POINT_COUNT));
/** The same way: how far searches have lately ended above the estimate. */
const ERRORS = changetype<StaticArray<i32>>(memory.data(4 * 2 * POINT_COUNT));

export function forgetHistory(): void {
  for (let index = 0; index < 2 * POINT_COUNT; index++) {
    HISTORY[index] = ERRORS[index] = 0;
    REPLIES[index] = NO_POINT;
  }
}

function afterLastMove(): i32 {
  return POINT_COUNT * turn + recent(1);
}

/** Adds to the move's score for move order. */
export function historyOf(point: i32): i32 {
  return HISTORY[POINT_COUNT * turn + point];
}

/** Moves a point's history part of the way towards a target. */
export function credit(point: i32, target: Setting): void {
  const at = POINT_COUNT * turn + point;
  HISTORY[at] += ((SETTINGS[target] - HISTORY[at]) * SETTINGS[Setting.HistoryRate]) >> 10;
}

export function lastReply(): i32 {
  return REPLIES[afterLastMove()];
}

export function noteReply(point: i32): void {
  REPLIES[afterLastMove()] = point;
}

/** Adds to the estimate. A move that the network misjudges in one position is often misjudged in the next. */
export function correction(): i32 {
  return shareOf(ERRORS[afterLastMove()], Setting.CorrectionShare);
}

export function noteError(error: i32): void {
  const at = afterLastMove();
  ERRORS[at] += (max(-LARGEST_ERROR, min(LARGEST_ERROR, error)) - ERRORS[at]) >> 3;
}
