/**
 * Alpha-beta search with a fours-only search at its leaves. It allocates nothing and uses whole numbers
 * only, so a node limit gives the same move on any machine.
 *
 * Pruning never fakes a proof: moves are skipped only once one has been found that does not lose.
 */
import {
  INFINITE,
  MOST_PLIES,
  NO_POINT,
  PLY,
  POINT_BITS,
  POINT_COUNT,
  Pressure,
  PROVEN,
  RuleCode,
  Setting,
  Threat,
  WIN,
} from './codes';
import { count, find, play, rule, size, stoneCount, threat, turn, undo } from './grid';
import { shouldStop } from './host';
import { estimate } from './model';
import {
  addMove,
  credit,
  dropMovesFrom,
  forgetHistory,
  generate,
  generateDistant,
  generateFours,
  generateFoursAround,
  MOVES,
  movesEnd,
  pick,
} from './moves';
import { Bound, boundIn, depthIn, entryScore, findEntry, pointInEntry, storeEntry } from './table';
import { certainResult, fourCount, isForbidden, pressure } from './tactics';

const NODES_BETWEEN_CHECKS = 256;

/** By `Setting`. The host fills it. */
export const SETTINGS = changetype<StaticArray<i32>>(memory.data(4 * 32));

let nodes: i64 = 0;
let nextCheck: i64 = 0;
let rootStones = 0;
/** Also refutes moves far from every stone before calling a position lost, as a proof must. */
let thorough = false;
export let stopped = false;

/** Makes the grid's position the root. */
export function begin(proving: bool): void {
  thorough = proving;
  rootStones = stoneCount;
  nodes = nextCheck = 0;
  stopped = false;
  forgetHistory();
}

export function nodeCount(): f64 {
  return f64(nodes);
}

/** The score for a result so many plies (negative for a loss) beyond `ply`. */
export function scoreOfResult(plies: i32, ply: i32): i32 {
  return plies > 0 ? WIN - ply - plies : ply - plies - WIN;
}

/** The score of a move for whoever makes it. Meaningless once `stopped` is set. */
export function scoreMove(point: i32, alpha: i32, beta: i32, depth: i32): i32 {
  play(point);
  const score = -search(-beta, -alpha, depth);
  undo();
  return score;
}

/** Searches a later move cheaply first, and again in full only if it looks better than `alpha`. */
export function scoreLaterMove(point: i32, alpha: i32, beta: i32, depth: i32, reduction: i32): i32 {
  play(point);
  let score = -search(-alpha - 1, -alpha, depth - reduction);
  if (score > alpha && reduction > 0 && score < PROVEN) score = -search(-alpha - 1, -alpha, depth);
  if (score > alpha && score < beta) score = -search(-beta, -alpha, depth);
  undo();
  return score;
}

/** The depth taken from a move that is unlikely, comes late, or is made from behind. */
function reductionFor(gap: i32, tried: i32, behind: i32, depth: i32): i32 {
  const lateness = 31 - clz(tried);
  return (
    ((SETTINGS[Setting.GapReduction] * gap) >> 10) +
    lateness * SETTINGS[Setting.LateReduction] +
    ((lateness * depth * SETTINGS[Setting.DeepReduction]) >> 10) +
    ((SETTINGS[Setting.BehindReduction] * max(0, min(400, behind))) >> 8)
  );
}

export function rootReduction(gap: i32, tried: i32, depth: i32): i32 {
  return reductionFor(gap, 1, 0, depth) + SETTINGS[Setting.RootReduction] * (31 - clz(tried | 1));
}

/** A setting that grows with depth. Its slope, in 256ths, is the setting after it. */
function atDepth(setting: Setting, depth: i32): i32 {
  return SETTINGS[setting] + ((SETTINGS[setting + 1] * depth) >> 8);
}

function search(alpha: i32, beta: i32, depth: i32): i32 {
  const ply = currentPly();
  visit();
  const result = certainResult();
  if (result !== 0) return scoreOfResult(result, ply);
  if (stopped || ply >= MOST_PLIES || stoneCount === size * size) return 0;
  if (alpha >= WIN - ply - 3) return alpha;

  const faced = pressure();
  if (faced === Pressure.Four) {
    const block = find(1 - turn, Threat.Five);
    return isForbidden(block, turn) ? scoreOfResult(-2, ply) : scoreMove(block, alpha, beta, depth);
  }

  const narrow = beta - alpha === 1;
  const entry = findEntry();
  if (entry !== 0) {
    const score = entryScore(ply);
    const bound = boundIn(entry);
    const proven =
      score >= PROVEN ? bound & Bound.Lower : score <= -PROVEN ? bound & Bound.Upper : 0;
    const enough = proven !== 0 || (narrow && depthIn(entry) >= depth);
    if (enough && (bound & (score >= beta ? Bound.Lower : score <= alpha ? Bound.Upper : 0)) !== 0)
      return score;
  }

  const outlook = estimate();
  if (depth <= 0 && outlook >= beta) return outlook;
  const hopeless =
    narrow && alpha < PROVEN && outlook + atDepth(Setting.HopelessMargin, depth) <= alpha;
  if (depth <= 0 || hopeless) {
    const worthTrying = outlook + SETTINGS[Setting.FoursMargin] > min(alpha, 0);
    const win = worthTrying ? winByFours(NO_POINT, SETTINGS[Setting.PliesOfFours]) : 0;
    return win !== 0 ? win : outlook;
  }
  const safe = narrow && faced === Pressure.None && beta > -PROVEN;
  if (safe && outlook - atDepth(Setting.SafeMargin, depth) >= beta) return outlook;

  const hashed = pointInEntry(entry);
  const unhinted = hashed === NO_POINT && depth > 4 * PLY;
  return searchMoves(
    alpha,
    beta,
    unhinted ? depth - SETTINGS[Setting.UnhintedCost] : depth,
    faced,
    hashed,
    alpha - outlook,
  );
}

function searchMoves(
  alpha: i32,
  beta: i32,
  depth: i32,
  faced: Pressure,
  hashed: i32,
  behind: i32,
): i32 {
  const ply = currentPly();
  const relief = beta - alpha > 1 ? SETTINGS[Setting.PrincipalRelief] : 0;
  let best =
    hashed === NO_POINT ? -INFINITE : scoreMove(hashed, alpha, beta, depth - costOf(hashed, faced));
  let bestPoint = hashed;
  let tried = hashed === NO_POINT ? 0 : 1;

  const start = movesEnd;
  if (best < beta) generate(faced);
  let distantLeft = thorough && faced === Pressure.None;
  for (let index = start; best < beta && !stopped; index++) {
    if (index === movesEnd && distantLeft && best <= -PROVEN) {
      generateDistant();
      distantLeft = false;
    }
    if (index === movesEnd) break;
    const move = pick(index);
    const point = move & (POINT_COUNT - 1);
    const gap = max(0, (MOVES[start] >> POINT_BITS) - (move >> POINT_BITS));
    const enough =
      tried >= atDepth(Setting.FewestMoves, depth) || gap > atDepth(Setting.NarrowestGap, depth);
    if (best > -PROVEN && enough) break;
    if (point === hashed || isForbidden(point, turn)) continue;

    const floor = max(alpha, best);
    const deeper = depth - costOf(point, faced);
    const reduction =
      tried > 0 && deeper > 0 ? max(0, reductionFor(gap, tried, behind, depth) - relief) : 0;
    const score =
      tried++ === 0
        ? scoreMove(point, floor, beta, deeper)
        : scoreLaterMove(point, floor, beta, deeper, reduction);
    const verdict = score > max(floor, -PROVEN) ? Setting.HistoryReward : Setting.HistoryBlame;
    credit(point, SETTINGS[verdict], SETTINGS[Setting.HistoryRate]);
    if (score > floor) bestPoint = point;
    if (score > best) best = score;
  }
  dropMovesFrom(start);
  if (stopped) return 0;

  // The moves that pressure left out lose, but only once the threat is carried out.
  if (faced !== Pressure.None)
    best = max(best, scoreOfResult(faced === Pressure.OpenThree ? -4 : -6, ply));
  else if (tried === 0) best = 0;
  storeEntry(
    ply,
    depth,
    best,
    best >= beta ? Bound.Lower : best > alpha ? Bound.Exact : Bound.Upper,
    bestPoint,
  );
  return best;
}

/** The depth that a move uses up. Blocking a four is free. */
function costOf(point: i32, faced: Pressure): i32 {
  const cost = SETTINGS[faced === Pressure.None ? Setting.QuietCost : Setting.ForcedCost];
  return threat(point, turn) >= Threat.FoulFour ? cost + SETTINGS[Setting.FourCost] : cost;
}

/** The score of a win by one four after another, or 0. Each four must be in line with the `last`. */
export function winByFours(last: i32, plies: i32): i32 {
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
  for (
    let index = start;
    index < movesEnd && win === 0 && nodes < nextCheck + NODES_BETWEEN_CHECKS;
    index++
  )
    win = scoreFour(pick(index) & (POINT_COUNT - 1), plies);
  dropMovesFrom(start);
  return win;
}

function scoreFour(point: i32, plies: i32): i32 {
  const own = turn;
  const ply = currentPly();
  nodes += 2;
  play(point);
  const block = find(own, Threat.Five);
  let win = 0;
  if (count(own, Threat.Five) > 1 || isForbidden(block, 1 - own)) {
    win = scoreOfResult(3, ply);
  } else {
    play(block);
    const result = certainResult();
    if (result > 0) win = scoreOfResult(result, ply + 2);
    else if (result === 0 && plies > 2) win = winByFours(point, plies - 2);
    undo();
  }
  undo();
  return win;
}

export function currentPly(): i32 {
  return stoneCount - rootStones;
}

export function visit(): void {
  if (++nodes >= nextCheck) checkLimits();
}

function checkLimits(): void {
  nextCheck = nodes + NODES_BETWEEN_CHECKS;
  stopped = stopped || shouldStop(f64(nodes));
}
