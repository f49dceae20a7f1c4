/**
 * How much of the tree the search skips. The numbers were tuned together, by games between copies of
 * the engine with slightly different ones. Margins are in the units of a score. A thorough search
 * is wider and follows threats further, which finds proofs sooner.
 */
import { Pressure } from './moves';

/** Depth is counted in parts of a ply, so that forced moves can cost less than one. */
export const PLY = 16;

/** The longest run of fours that a leaf tries. */
export const PLIES_OF_FOURS = 13;

/** What a move's history tends to when it proves best, and when it does not. The rate is out of 1024. */
export const HISTORY = { reward: 408, blame: -196, rate: 134 } as const;

/** The depth that a move uses up. Blocking a four is free. */
export function costUnder(pressure: Pressure, thorough: boolean): number {
  return pressure === Pressure.None ? 14 : thorough ? 4 : 7;
}

/** A position that no earlier search thought worth keeping gets less. */
export function depthWithoutHint(depth: number): number {
  return depth > 4 * PLY ? depth - 11 : depth;
}

/** So far behind, only fours are tried. */
export function hopelessMargin(depth: number, thorough: boolean): number {
  return thorough ? 700 + 25 * depth : 306 + 13 * depth;
}

/** So far ahead, and with no threat to answer, nothing is tried. */
export function safeMargin(depth: number): number {
  return 74 + 6 * depth;
}

export function mostMoves(depth: number, thorough: boolean): number {
  return thorough ? 7 + ((30 * depth) >> 8) : 4 + ((25 * depth) >> 8);
}

/** A move's gap is how far its score for move order falls short of the best. */
export function widestGap(depth: number, thorough: boolean): number {
  return thorough ? 800 + 13 * depth : 630 + 11 * depth;
}

/** The depth taken from a move that is unlikely, comes late, or is made from behind. */
export function reductionFor(gap: number, tried: number, behind: number): number {
  const lateness = 31 - Math.clz32(tried);
  return ((30 * gap) >> 10) + 7 * lateness + ((13 * Math.max(0, Math.min(400, behind))) >> 8);
}
