// Passes the search's calls to the network or the small model, so that one search serves both.
import { LARGEST_ESTIMATE, Output } from './codes';
import { cachedEstimate, cacheEstimate, isCached } from './estimate-cache';
import { networkOutput, prepareOutputs } from './network';
import { pairRows } from './network-weights';
import { smallEstimate } from './small-model';

export let hasNetwork = false;
/** Of the position last estimated, as `Output` describes them. Each 32 is a factor of e. The small model leaves them 0. */
export let upside = 0;
export let downside = 0;

export function useNetwork(): void {
  hasNetwork = true;
  pairRows();
}

/** How good the position looks to the side to move. */
export function estimate(): i32 {
  if (!hasNetwork) return limited(smallEstimate(), LARGEST_ESTIMATE);
  if (!isCached()) cacheEstimate(packedOutputs());
  const packed = cachedEstimate();
  upside = i8(packed >> 8);
  downside = i8(packed);
  return packed >> 16;
}

/** The score in 16 bits, above a byte each for the upside and the downside. */
function packedOutputs(): i32 {
  prepareOutputs();
  return (
    (limited(networkOutput(Output.Score), LARGEST_ESTIMATE) << 16) |
    ((limited(networkOutput(Output.Upside) >> 3, i8.MAX_VALUE) & 255) << 8) |
    (limited(networkOutput(Output.Downside) >> 3, i8.MAX_VALUE) & 255)
  );
}

function limited(value: i32, most: i32): i32 {
  return max(-most, min(most, value));
}
