/**
 * Alpha-beta search with a fours-only search at its leaves. It allocates nothing and uses whole numbers
 * only, so a node limit gives the same move on any machine.
 *
 * Pruning never fakes a proof: a position where moves were skipped is never scored as lost.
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
  Setting,
  Threat,
  WIN,
} from './codes';
import { winByFours } from './fours-search';
import { find, play, size, stoneCount, turn, undo } from './grid';
import { correction, credit, noteError, noteReply } from './history';
import {
  costOf,
  foursMargin,
  hopelessMargin,
  mostMoves,
  reductionFor,
  safeMargin,
  SETTINGS,
  shareOf,
  widestGap,
} from './margins';
import { downside, estimate } from './model';
import { dropMovesFrom, generate, generateDistant, MOVES, movesEnd, pick } from './moves';
import { currentPly, scoreOfResult, stopped, thorough, visit } from './progress';
import { Bound, boundIn, depthIn, entryScore, findEntry, pointInEntry, storeEntry } from './table';
import { certainResult, isForbidden, pressure } from './tactics';

/** The score of a position whose likely moves all lose, when the rest are left untried. */
const LIKELY_LOST = -2000;
/** They are left only by a side that has a better score than this elsewhere, so a real loss still gets its proof. */
const STILL_HOPEFUL = -1500;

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
  if (score > alpha && reduction > SETTINGS[Setting.TrustedReduction] && score < PROVEN)
    score = -search(-alpha - 1, -alpha, depth);
  if (score > alpha && score < beta) score = -search(-beta, -alpha, depth);
  undo();
  return score;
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
  const stored = entry === 0 ? 0 : entryScore(ply);
  const bound = boundIn(entry);
  const settles =
    (bound & (stored >= beta ? Bound.Lower : stored <= alpha ? Bound.Upper : 0)) !== 0;
  const isProof = abs(stored) >= PROVEN;
  if (settles && isProof && (bound & (stored > 0 ? Bound.Lower : Bound.Upper)) !== 0) return stored;
  if (settles && narrow && depthIn(entry) >= depth) return stored;

  const expected = estimate() + correction();
  // An earlier search that was too shallow to settle the position still says more than the estimate does.
  let outlook = expected;
  if (!isProof && (bound & (stored > outlook ? Bound.Lower : Bound.Upper)) !== 0)
    outlook += shareOf(stored - outlook, Setting.StoredShare);
  const searched = settles && !isProof ? shareOf(depthIn(entry), Setting.StoredDepthShare) : 0;

  if (outlook >= beta) {
    const left = depth + shareOf(downside, Setting.DownsideDepth);
    const mayCut = narrow && beta > -PROVEN;
    if (left <= 0 || (mayCut && outlook - safeMargin(left - searched, faced) >= beta))
      return outlook;
  } else {
    const mayCut = narrow && alpha < PROVEN;
    if (depth <= 0 || (mayCut && outlook + hopelessMargin(depth - searched) <= alpha)) {
      const win = outlook + foursMargin() > min(alpha, 0) ? winByFours() : 0;
      return win !== 0 ? win : outlook;
    }
  }

  const hashed = pointInEntry(entry);
  if (hashed === NO_POINT && depth > 4 * PLY) depth -= SETTINGS[Setting.UnhintedCost];
  const score = searchMoves(alpha, beta, depth, faced, hashed, alpha - outlook);
  // A score outside the window is only a bound, which shows an error in one direction alone.
  if (score > expected ? score > alpha : score < beta) noteError(score - expected);
  return score;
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
  const narrow = beta - alpha === 1;
  const relief = narrow ? 0 : SETTINGS[Setting.PrincipalRelief];
  const discount = shareOf(downside, Setting.DownsideDiscount);
  let best =
    hashed === NO_POINT
      ? -INFINITE
      : scoreMove(hashed, alpha, beta, depth - costOf(hashed, faced, discount));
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
    if (best > -PROVEN) {
      if (tried >= mostMoves(depth) || gap > widestGap(depth, behind)) break;
    } else if (narrow && alpha > STILL_HOPEFUL && isPastSaving(gap, tried, depth)) {
      best = LIKELY_LOST;
      break;
    }
    if (point === hashed || isForbidden(point, turn)) continue;

    const floor = max(alpha, best);
    const asRival = best > alpha ? SETTINGS[Setting.RivalCost] : 0;
    const deeper = depth - costOf(point, faced, discount) - asRival;
    const reduction =
      tried > 0 && deeper > 0 ? max(0, reductionFor(gap, tried, behind, depth) - relief) : 0;
    const score =
      tried++ === 0
        ? scoreMove(point, floor, beta, deeper)
        : scoreLaterMove(point, floor, beta, deeper, reduction);
    credit(point, score > max(floor, -PROVEN) ? Setting.HistoryReward : Setting.HistoryBlame);
    if (score > floor) bestPoint = point;
    if (score > best) best = score;
  }
  dropMovesFrom(start);
  if (stopped) return 0;
  if (best >= beta) noteReply(bestPoint);

  // The moves that pressure left out lose, but only once the threat is carried out.
  if (faced !== Pressure.None)
    best = max(best, scoreOfResult(faced === Pressure.OpenThree ? -4 : -6, ply));
  else if (tried === 0) best = 0;
  if (best > beta && best < PROVEN && beta > -PROVEN)
    best -= shareOf(best - beta, Setting.ExcessDoubt);
  const bound = best >= beta ? Bound.Lower : best > alpha ? Bound.Exact : Bound.Upper;
  storeEntry(ply, depth, best, bound, bestPoint);
  return best;
}

/** Whether so many moves have lost that one as unlikely as this will hardly do better. */
function isPastSaving(gap: i32, tried: i32, depth: i32): bool {
  return (
    tried >= mostMoves(depth) + SETTINGS[Setting.LosingMoves] &&
    gap > widestGap(depth, 0) + SETTINGS[Setting.LosingGap]
  );
}
