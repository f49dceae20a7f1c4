// Looks for a win by one four after another (VCF). It asks for no estimate, and keeps nothing in the hash table.
import { NO_POINT, POINT_COUNT, RuleCode, Setting, Threat } from './codes';
import { count, find, play, rule, threat, turn, undo } from './grid';
import { SETTINGS } from './margins';
import {
  addMove,
  dropMovesFrom,
  generateFours,
  generateFoursAround,
  movesEnd,
  pick,
} from './moves';
import { currentPly, isOverdue, scoreOfResult, visitFour } from './progress';
import { certainResult, fourCount, isForbidden } from './tactics';

/** The score of such a win for the side to move, or 0. */
export function winByFours(): i32 {
  return winAfter(NO_POINT, SETTINGS[Setting.PliesOfFours]);
}

/** Each four must be in line with the `last`. */
function winAfter(last: i32, plies: i32): i32 {
  const own = turn;
  const start = movesEnd;
  if (count(1 - own, Threat.Five) > 0) {
    // The block was a four itself, so the attack goes on only if the answer to it is one too.
    const answer = find(1 - own, Threat.Five);
    if (threat(answer, own) >= Threat.Four) addMove(answer, 0);
  } else if (last !== NO_POINT) {
    if (fourCount(own) > 0) generateFoursAround(last);
  } else if (rule === RuleCode.Renju) {
    generateFours(Threat.Four);
  } else if (count(own, Threat.FourPlus) + count(own, Threat.FourThree) > 0) {
    generateFours(Threat.FourPlus);
  }

  let win = 0;
  for (let index = start; index < movesEnd && win === 0 && !isOverdue(); index++)
    win = scoreFour(pick(index) & (POINT_COUNT - 1), plies);
  dropMovesFrom(start);
  return win;
}

function scoreFour(point: i32, plies: i32): i32 {
  const own = turn;
  const ply = currentPly();
  visitFour();
  play(point);
  const block = find(own, Threat.Five);
  let win = 0;
  if (count(own, Threat.Five) > 1 || isForbidden(block, 1 - own)) {
    win = scoreOfResult(3, ply);
  } else {
    play(block);
    const result = certainResult();
    if (result > 0) win = scoreOfResult(result, ply + 2);
    else if (result === 0 && plies > 2) win = winAfter(point, plies - 2);
    undo();
  }
  undo();
  return win;
}
