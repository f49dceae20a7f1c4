import { PROVEN, WIN } from './kernel/codes';

/** The plies to a proven win, negative for a proven loss, and else null. */
export function winIn(score: number): number | null {
  if (Math.abs(score) < PROVEN) return null;
  return score > 0 ? WIN - score : -WIN - score;
}

/** What a score is multiplied by on an empty board, and how many rows' worth of stones halve that. */
const TRUST = { atFirst: 1.15, halvingRows: 4 };

/**
 * Scales the network's score so that it gives the true odds. In long games an early lead is thrown away less often
 * than the network expects, but the fuller the board, the more often a lead ends in a draw. `bench chances` checks the fit.
 */
export function calibrated(score: number, stoneCount: number, size: number): number {
  if (Math.abs(score) >= PROVEN) return score;
  const crowding = stoneCount / (TRUST.halvingRows * size);
  // Adding 0 turns -0 into 0.
  return Math.round((score * TRUST.atFirst) / (1 + crowding ** 2)) + 0;
}
