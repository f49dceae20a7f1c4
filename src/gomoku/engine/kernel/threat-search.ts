/**
 * Looks for a win by threats alone (VCT). It asks for no estimate, so it finds attacks that look bad until they land.
 * Its proofs go into the hash table for the main search, and its failures under keys of their own.
 */
import {
  MOST_PLIES,
  NO_POINT,
  PLY,
  POINT_BITS,
  POINT_COUNT,
  Pressure,
  PROVEN,
  Setting,
  Threat,
} from './codes';
import { winByFours } from './fours-search';
import { find, hashHigh, hashLow, pass, play, threat, turn, undo } from './grid';
import { recall, remember } from './host';
import { SETTINGS } from './margins';
import { dropMovesFrom, generate, generateDistant, MOVES, movesEnd, pick } from './moves';
import { currentPly, nodeCount, scoreOfResult, stopped, visit } from './progress';
import { Bound, boundIn, entryScore, findEntry, storeEntry } from './table';
import { certainResult, isForbidden, pressure } from './tactics';

const FAILURE_KEY = 0x5bd1e995;

let mostNodes: f64 = 0;

/** The score of a win for the side to move, or 0. It gives up once the whole search has visited `nodes`. */
export function winByThreats(depth: i32, nodes: f64): i32 {
  mostNodes = nodes;
  return attack(depth);
}

function isSpent(): bool {
  return stopped || nodeCount() >= mostNodes;
}

/** What the hash table has proven for the side to move, or 0. */
function knownProof(ply: i32): i32 {
  const entry = findEntry();
  if (entry === 0) return 0;
  const score = entryScore(ply);
  const needed = score >= PROVEN ? Bound.Lower : score <= -PROVEN ? Bound.Upper : 0;
  return (boundIn(entry) & needed) !== 0 ? score : 0;
}

function attack(depth: i32): i32 {
  visit();
  const ply = currentPly();
  const result = certainResult();
  if (result !== 0) return max(0, scoreOfResult(result, ply));
  if (isSpent() || ply >= MOST_PLIES) return 0;
  const faced = pressure();
  if (faced === Pressure.Four) return attackWith(find(1 - turn, Threat.Five), depth);
  const known = knownProof(ply);
  if (known !== 0) return max(0, known);
  if (recall(hashLow ^ FAILURE_KEY, hashHigh) >= max(1, depth)) return 0;
  // The root needs a move as well as a score.
  const byFours = ply > 0 ? winByFours() : 0;
  if (byFours !== 0 || depth <= 0) return byFours;

  const start = movesEnd;
  generate(faced);
  if (faced === Pressure.None) keepThreats(start);
  let win = 0;
  for (let index = start; index < movesEnd && win === 0; index++) {
    const move = pick(index);
    const gap = (MOVES[start] >> POINT_BITS) - (move >> POINT_BITS);
    const deeper = depth - PLY - ((SETTINGS[Setting.ThreatGapCost] * gap) >> 10);
    if (deeper <= -PLY) break;
    win = attackWith(move & (POINT_COUNT - 1), deeper);
    if (win !== 0) storeEntry(ply, depth, win, Bound.Lower, move & (POINT_COUNT - 1));
  }
  dropMovesFrom(start);
  if (win === 0 && !isSpent()) remember(hashLow ^ FAILURE_KEY, hashHigh, depth, 0);
  return win;
}

function keepThreats(start: i32): void {
  let end = start;
  for (let index = start; index < movesEnd; index++) {
    if (threat(MOVES[index] & (POINT_COUNT - 1), turn) >= Threat.OpenThree)
      MOVES[end++] = MOVES[index];
  }
  dropMovesFrom(end);
}

function attackWith(point: i32, depth: i32): i32 {
  if (isForbidden(point, turn)) return 0;
  play(point);
  const win = defend(depth);
  undo();
  return win;
}

/** The attacker's score against the longest defence, or 0 if any holds. */
function defend(depth: i32): i32 {
  visit();
  const ply = currentPly();
  const result = certainResult();
  if (result !== 0) return max(0, -scoreOfResult(result, ply));
  const faced = pressure();
  if (faced === Pressure.None && !threatensFours()) return 0;
  if (faced === Pressure.Four) {
    const block = find(1 - turn, Threat.Five);
    return isForbidden(block, turn) ? -scoreOfResult(-2, ply) : defendWith(block, depth);
  }
  const known = knownProof(ply);
  if (known !== 0) return max(0, -known);

  const start = movesEnd;
  generate(faced);
  let distantLeft = faced === Pressure.None;
  let slowest = -scoreOfResult(faced === Pressure.OpenThree ? -4 : -6, ply);
  let best = NO_POINT;
  for (let index = start; index < movesEnd && slowest !== 0; index++) {
    const point = pick(index) & (POINT_COUNT - 1);
    if (distantLeft && index === movesEnd - 1) {
      generateDistant();
      distantLeft = false;
    }
    if (isForbidden(point, turn)) continue;
    const win = defendWith(point, depth);
    if (win <= slowest) best = point;
    slowest = min(slowest, win);
  }
  dropMovesFrom(start);
  if (slowest !== 0) storeEntry(ply, max(0, depth), -slowest, Bound.Upper, best);
  return slowest;
}

/** Whether the other side would win by fours if it could move again. */
function threatensFours(): bool {
  pass();
  const wins = certainResult() > 0 || winByFours() !== 0;
  pass();
  return wins;
}

function defendWith(point: i32, depth: i32): i32 {
  play(point);
  const win = attack(depth);
  undo();
  return win;
}
