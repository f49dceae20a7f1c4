/**
 * How much of the tree the search skips. Each model's numbers were tuned together, by games between copies of
 * the engine with slightly different ones. Margins and gaps are in the units of a score, costs and reductions
 * in sixteenths of a ply, and a slope is what a margin gains with sixteen plies of depth. A share,
 * a scale and a doubt are in 256ths.
 */
import type { Setting } from './kernel/codes';

export type Pruning = Readonly<Record<Exclude<keyof typeof Setting, 'Count'>, number>>;

/** The levels' replies and the puzzles follow from these, so they never change. */
export const SMALL_PRUNING: Pruning = {
  // The depth that a move uses up: when free to choose, when under a threat, and what a four adds to either.
  QuietCost: 14,
  ForcedCost: 7,
  FourCost: 0,
  DelayCost: 0,
  /** The depth taken from a position that has no best move in the hash table. */
  UnhintedCost: 11,
  /** A side that is behind by more than this margin tries only fours. */
  HopelessMargin: 306,
  HopelessSlope: 13 * 256,
  /** A side that is ahead by more than this margin is not searched further. */
  SafeMargin: 74,
  SafeSlope: 6 * 256,
  /** What that margin gains when there is a threat to answer. */
  ThreatenedMargin: 100_000,
  // The power of the network's upside by which the hopeless margin grows, and of its downside for the safe one.
  UpsideScale: 0,
  DownsideScale: 0,
  // The shares of the downside that are added to the depth of a side that is ahead, and taken off a move's cost.
  DownsideDepth: 0,
  DownsideDiscount: 0,
  // How far the estimate moves towards a score in the hash table, and how much of that entry's depth the margins skip.
  StoredShare: 0,
  StoredDepthShare: 0,
  /** The share that is taken back of what a score exceeds its window by. */
  ExcessDoubt: 0,
  FewestMoves: 4,
  MovesSlope: 25,
  /** A move's gap is how far its score for move order falls short of the best. Past this it is not tried. */
  NarrowestGap: 630,
  GapSlope: 11 * 256,
  /** The share of how far a side is behind that comes off that gap. */
  BehindGap: 0,
  // What the number of moves and the gap gain while every move so far loses.
  LosingMoves: 1000,
  LosingGap: 0,
  // The depth taken from a move that is unlikely, comes late (the more so when deep), or is made from behind.
  GapReduction: 30,
  LateReduction: 7,
  DeepReduction: 0,
  BehindReduction: 13,
  /** The share of the depth by which `GapReduction` falls, to half at the most. */
  GapRelief: 0,
  // What is given back on the principal variation, and what is taken from the rivals of a good move there.
  PrincipalRelief: 0,
  RivalCost: 0,
  /** At the root, where every move is tried, for coming late. */
  RootReduction: 0,
  /** A move that does well with no more than this reduction is not searched again without it. */
  TrustedReduction: 0,
  // What a move's history tends to when it proves best and when it does not, and how fast, in 1024ths.
  HistoryReward: 408,
  HistoryBlame: -196,
  HistoryRate: 134,
  /** What a move gains in the order if it refuted the same last move elsewhere. */
  ReplyBonus: 0,
  /** The share of its errors after the same last move by which the estimate is corrected. */
  CorrectionShare: 0,
  /** The longest run of fours that a leaf tries. */
  PliesOfFours: 13,
  /** A side that is behind by more than this margin tries no fours at a leaf. */
  FoursMargin: 100_000,
  /** The nodes for a search by threats alone, as a percentage of the main search's. */
  ThreatShare: 0,
  /** The depth that it takes from an unlikely threat. */
  ThreatGapCost: 0,
  /** How far the root's first window reaches on either side of the last score. */
  Aspiration: 60,
};

/** A thorough search is wider and follows threats further, which finds proofs sooner. */
export const SMALL_THOROUGH_PRUNING: Pruning = {
  ...SMALL_PRUNING,
  ForcedCost: 4,
  HopelessMargin: 700,
  HopelessSlope: 25 * 256,
  FewestMoves: 7,
  MovesSlope: 30,
  NarrowestGap: 800,
  GapSlope: 13 * 256,
};

export const NETWORK_PRUNING: Pruning = {
  QuietCost: 16,
  ForcedCost: 3,
  FourCost: 1,
  DelayCost: 6,
  UnhintedCost: 5,
  HopelessMargin: 120,
  HopelessSlope: 3986,
  SafeMargin: -2,
  SafeSlope: 1537,
  ThreatenedMargin: 450,
  UpsideScale: 297,
  DownsideScale: 174,
  DownsideDepth: 252,
  DownsideDiscount: 55,
  StoredShare: 162,
  StoredDepthShare: 140,
  ExcessDoubt: 53,
  FewestMoves: 2,
  MovesSlope: 29,
  NarrowestGap: 623,
  GapSlope: 2765,
  BehindGap: 90,
  LosingMoves: 2,
  LosingGap: 112,
  GapReduction: 34,
  LateReduction: 7,
  DeepReduction: 25,
  BehindReduction: 6,
  GapRelief: 36,
  PrincipalRelief: 4,
  RivalCost: 8,
  RootReduction: 6,
  TrustedReduction: 8,
  HistoryReward: 320,
  HistoryBlame: -420,
  HistoryRate: 215,
  ReplyBonus: 150,
  CorrectionShare: 100,
  PliesOfFours: 13,
  FoursMargin: 920,
  ThreatShare: 0,
  ThreatGapCost: 32,
  Aspiration: 40,
};

/**
 * A hard win is one that the network does not expect, so a thorough search trusts its upside and downside less. A proof
 * must also outlast every four of the defender's, so those cost no extra depth.
 */
export const NETWORK_THOROUGH_PRUNING: Pruning = {
  ...NETWORK_PRUNING,
  FourCost: 0,
  DelayCost: 0,
  HopelessMargin: 350,
  ThreatenedMargin: 100_000,
  UpsideScale: 128,
  DownsideDepth: 0,
  DownsideDiscount: 0,
  BehindGap: 0,
  LosingMoves: 1000,
  FoursMargin: 100_000,
  ThreatShare: 20,
};
