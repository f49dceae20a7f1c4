// How far a search has come: its root, its nodes, and whether it must stop.
import { WIN } from './codes';
import { stoneCount } from './grid';
import { forgetHistory } from './history';
import { shouldStop } from './host';

const NODES_BETWEEN_CHECKS = 256;

let nodes: i64 = 0;
let nextCheck: i64 = 0;
let rootStones = 0;
/** Whether moves far from every stone are refuted too before a position is called lost, as a proof needs. */
export let thorough = false;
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

export function currentPly(): i32 {
  return stoneCount - rootStones;
}

/** The score for a result so many plies (negative for a loss) beyond `ply`. */
export function scoreOfResult(plies: i32, ply: i32): i32 {
  return plies > 0 ? WIN - ply - plies : ply - plies - WIN;
}

/** Counts a node, and now and then asks the host whether to stop. */
export function visit(): void {
  if (++nodes >= nextCheck) checkLimits();
}

/** Counts a four and its block, without asking. */
export function visitFour(): void {
  nodes += 2;
}

/** Whether the host has gone unasked for too long. A search by fours then gives up. */
export function isOverdue(): bool {
  return nodes >= nextCheck + NODES_BETWEEN_CHECKS;
}

function checkLimits(): void {
  nextCheck = nodes + NODES_BETWEEN_CHECKS;
  stopped = stopped || shouldStop(f64(nodes));
}
