// Passes the search's calls to the network or the small model, so that one search serves both.
import { LARGEST_ESTIMATE } from './codes';
import { cachedEstimate, cacheEstimate, isCached } from './estimate-cache';
import { networkEstimate } from './network';
import { pairRows } from './network-weights';
import { smallEstimate } from './small-model';

export let hasNetwork = false;

export function useNetwork(): void {
  hasNetwork = true;
  pairRows();
}

/** How good the position looks to the side to move. */
export function estimate(): i32 {
  if (!hasNetwork) return limited(smallEstimate());
  if (!isCached()) cacheEstimate(limited(networkEstimate()));
  return cachedEstimate();
}

function limited(score: i32): i32 {
  return max(-LARGEST_ESTIMATE, min(LARGEST_ESTIMATE, score));
}
