// Turns the numbers of `pruning.ts` into the margins, costs and reductions by which the search skips moves.
import { Pressure, Setting, Threat } from './codes';
import { threat, turn } from './grid';
import { downside, upside } from './model';

/** By `Setting`. The host fills it. */
export const SETTINGS = changetype<StaticArray<i32>>(memory.data(4 * Setting.Count));

const LARGEST_POWER = 128;
/** Powers of e in 256ths, by 32nds of the exponent, with 1 in the middle. */
const POWERS = changetype<StaticArray<i32>>(memory.data(4 * (2 * LARGEST_POWER + 1)));

export function prepareMargins(): void {
  for (let index = 0; index <= 2 * LARGEST_POWER; index++)
    POWERS[index] = i32(256 * Math.exp(f64(index - LARGEST_POWER) / 32));
}

/** A share of an amount, by a setting that is in 256ths. */
export function shareOf(amount: i32, setting: Setting): i32 {
  return (amount * SETTINGS[setting]) >> 8;
}

/** A setting that grows with depth. Its slope is the setting after it. */
function atDepth(setting: Setting, depth: i32): i32 {
  return SETTINGS[setting] + shareOf(depth, setting + 1);
}

/** Widens a margin where the network doubts its score, and narrows it where the network is sure. */
function scaled(margin: i32, error: i32, setting: Setting): i32 {
  const power = max(-LARGEST_POWER, min(LARGEST_POWER, shareOf(error, setting)));
  return (margin * POWERS[LARGEST_POWER + power]) >> 8;
}

/** How far a search to some depth could raise the score of the position last estimated. */
export function hopelessMargin(depth: i32): i32 {
  return scaled(atDepth(Setting.HopelessMargin, depth), upside, Setting.UpsideScale);
}

/** How far behind a side can be and still win by fours. */
export function foursMargin(): i32 {
  return scaled(SETTINGS[Setting.FoursMargin], upside, Setting.UpsideScale);
}

/** How far a search to some depth could lower that score. */
export function safeMargin(depth: i32, faced: Pressure): i32 {
  const margin = scaled(atDepth(Setting.SafeMargin, depth), downside, Setting.DownsideScale);
  return faced === Pressure.None ? margin : margin + SETTINGS[Setting.ThreatenedMargin];
}

/** The most moves that are tried, once one is found that does not lose. */
export function mostMoves(depth: i32): i32 {
  return atDepth(Setting.FewestMoves, depth);
}

/** The same for the widest gap. A side that is behind needs a strong move, so it tries fewer unlikely ones. */
export function widestGap(depth: i32, behind: i32): i32 {
  return (
    atDepth(Setting.NarrowestGap, depth) - shareOf(max(-400, min(800, behind)), Setting.BehindGap)
  );
}

/** The depth that a move uses up, less a `discount`. Blocking a four is free. */
export function costOf(point: i32, faced: Pressure, discount: i32): i32 {
  const isFree = faced === Pressure.None;
  const cost = SETTINGS[isFree ? Setting.QuietCost : Setting.ForcedCost];
  const isFour = threat(point, turn) >= Threat.FoulFour;
  const forFour = isFour ? SETTINGS[isFree ? Setting.FourCost : Setting.DelayCost] : 0;
  return max(1, cost + forFour - discount);
}

/** The depth taken from a move that is unlikely, comes late, or is made from behind. */
export function reductionFor(gap: i32, tried: i32, behind: i32, depth: i32): i32 {
  const lateness = 31 - clz(tried);
  const whenShallow = SETTINGS[Setting.GapReduction];
  const perGap = max(whenShallow >> 1, whenShallow - shareOf(depth, Setting.GapRelief));
  return (
    ((perGap * gap) >> 10) +
    lateness * SETTINGS[Setting.LateReduction] +
    ((lateness * depth * SETTINGS[Setting.DeepReduction]) >> 10) +
    shareOf(max(0, min(400, behind)), Setting.BehindReduction)
  );
}

export function rootReduction(gap: i32, tried: i32, depth: i32): i32 {
  return reductionFor(gap, 1, 0, depth) + SETTINGS[Setting.RootReduction] * (31 - clz(tried | 1));
}
