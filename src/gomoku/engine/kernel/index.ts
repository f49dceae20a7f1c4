// The kernel's exports, which `../kernel.ts` declares again for TypeScript.
import { RuleCode } from './codes';
import { prepareGrid } from './grid';
import { prepareLinks } from './links';
import { prepareMargins } from './margins';
import { useNetwork } from './model';
import { prepareNearness } from './nearness';
import { preparePatterns } from './patterns';
import { prepareSmallModel } from './small-model';
import { findEntry, pointInEntry } from './table';

export {
  CODES,
  count,
  emptyInRow,
  find,
  hashHigh,
  hashLow,
  pass,
  play,
  recent,
  stoneCount,
  THREATS,
  turn,
  undo,
  ZOBRIST,
} from './grid';
export { rootReduction, SETTINGS } from './margins';
export { estimate } from './model';
export { dropMovesFrom, generate, generateDistant, MOVES, movesEnd } from './moves';
export { NETWORK, NETWORK_BYTES } from './network-weights';
export { begin, nodeCount, scoreOfResult, stopped } from './progress';
export { scoreLaterMove, scoreMove } from './search';
export { SMALL_WEIGHTS } from './small-model';
export { certainResult, fourCount, isForbidden, pressure } from './tactics';
export { winByThreats } from './threat-search';

/** Builds the tables, once the host has copied the weights in. */
export function prepare(size: i32, rule: RuleCode, withNetwork: bool): void {
  prepareGrid(size, rule);
  prepareMargins();
  prepareNearness();
  prepareSmallModel();
  if (!withNetwork) return;
  preparePatterns();
  prepareLinks();
  useNetwork();
}

/** The best move that the hash table knows. */
export function hashedPoint(): i32 {
  return pointInEntry(findEntry());
}
