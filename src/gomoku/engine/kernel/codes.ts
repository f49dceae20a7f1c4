// What the kernel and its TypeScript host must agree on. Both compile this file.

/** A point is `32y + x`. */
export const POINT_COUNT = 32 * 32;
export const NO_POINT = -1;
export const BLACK = 0;

/** A move is its score above its point, so the greatest number is the best move. */
export const POINT_BITS = 10;

/** A win `n` plies from the root scores `WIN - n`. Any score beyond `PROVEN` is a proof. */
export const WIN = 30_000;
export const PROVEN = 29_000;
export const INFINITE = 31_000;
export const MOST_PLIES = 120;
export const LARGEST_ESTIMATE = 8000;

/** A score of this much multiplies the odds of winning, or of a move being best, by e. */
export const SCORE_UNIT = 256;

/** Depth is counted in parts of a ply, so that forced moves can cost less than one. */
export const PLY = 16;

/** What a stone would make along one line, in rising order. A wide or free shape has more ways to grow. */
export enum Shape {
  Dead,
  Overline,
  One,
  OpenOne,
  Two,
  OpenTwo,
  WideTwo,
  FreeTwo,
  Three,
  WideThree,
  OpenThree,
  FreeThree,
  Four,
  /** Two fours in one line, as in X.XXX.X. */
  SplitFours,
  OpenFour,
  Five,
}

/** What a stone would threaten along all four, in rising order. "Plus" means a useful shape besides. */
export enum Threat {
  None,
  OpenTwo,
  Three,
  TwoTwos,
  ThreePlus,
  OpenThree,
  OpenThreePlus,
  DoubleThree,
  /** Probably forbidden to black in renju. Only trying the move can tell. */
  Foul,
  FoulFour,
  Four,
  FourPlus,
  FourThree,
  /** Or any two fours: it cannot be stopped. */
  OpenFour,
  Five,
}

export const SHAPE_COUNT = 16;
export const THREAT_COUNT = 16;

/** What the side to move is up against, which limits the moves worth trying. */
export enum Pressure {
  None,
  FourThree,
  OpenThree,
  Four,
}

/** In the order of `RULES`. */
export enum RuleCode {
  Freestyle,
  Standard,
  Renju,
}

/** Where each of the search's numbers is kept. `pruning.ts` says what they mean. */
export enum Setting {
  QuietCost,
  ForcedCost,
  FourCost,
  DelayCost,
  UnhintedCost,
  HopelessMargin,
  HopelessSlope,
  SafeMargin,
  SafeSlope,
  ThreatenedMargin,
  UpsideScale,
  DownsideScale,
  DownsideDepth,
  DownsideDiscount,
  StoredShare,
  StoredDepthShare,
  ExcessDoubt,
  FewestMoves,
  MovesSlope,
  NarrowestGap,
  GapSlope,
  BehindGap,
  LosingMoves,
  LosingGap,
  GapReduction,
  GapRelief,
  LateReduction,
  DeepReduction,
  BehindReduction,
  PrincipalRelief,
  RivalCost,
  RootReduction,
  TrustedReduction,
  HistoryReward,
  HistoryBlame,
  HistoryRate,
  ReplyBonus,
  CorrectionShare,
  PliesOfFours,
  FoursMargin,
  ThreatShare,
  ThreatGapCost,
  Aspiration,
  Count,
}

// The network's sizes. `network.ts` describes it.
/** The ways in which the four points on one side of a point can be empty, taken or off the board. */
export const HALF_LINES = 121;
export const PATTERN_COUNT = HALF_LINES * HALF_LINES;
/** By threat, shape and colour, as `links.ts` numbers them. */
export const LINK_KIND_COUNT = THREAT_COUNT * SHAPE_COUNT * 2;
/** A point's channels for one colour, and a hidden layer's units. The vector code is written out for these sizes. */
export const CHANNELS = 32;
export const HIDDEN = 64;
/** Freestyle, standard, renju with black to move, and renju with white. */
export const ROLE_COUNT = 4;
/** Distances from a recent move beyond this are all alike. */
export const FURTHEST = 6;
export const NEARNESS_COUNT = (FURTHEST + 1) * (FURTHEST + 1);

/**
 * What the network says of a position. The upside is how much a search is expected to raise the score, and the
 * downside how much to lower it. Both are logarithms, and near 0 in an ordinary position.
 */
export enum Output {
  Score,
  Upside,
  Downside,
  Count,
}
