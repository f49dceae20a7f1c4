export interface WorldOptions {
  /** The folder that `l` loads from and `:q` saves to. */
  saveDir?: string;
  /** The size of a new world, such as `'80x21'`. */
  size?: string | { width: number; height: number };
}

export interface WorldReport {
  game: 'world';
  rules: number;
  /** In an Expedition. */
  origin?: string;
  ordeals?: string[];
  region?: string;
  kills?: number;
  seed: string;
  depth: number;
  turn: number;
  status: 'playing' | 'won' | 'dead';
  player: { x: number; y: number; hp: number; maxHp: number; keys: number; oil: number };
  /** The whole floor, one character a cell, with `@` for the player. */
  map: string[];
}

/** Plays a key string such as `n123swasd:q` or `et123swasd`. Throws on bad input, and on `l` with no save. */
export function playWithInputString(keys: string, options?: WorldOptions): WorldReport;

export interface StartOptions {
  /** Left out, it is a random one. */
  seed?: string | number | bigint;
  /** Such as `'thief'`. With no origin, ordeals or rules, the game is the Descent. */
  origin?: string;
  ordeals?: readonly string[];
  /** Left out, they are the newest. */
  rules?: number;
  /** The folder that `:q` saves to. */
  saveDir?: string;
}

/** What the player knows. A `kind` is an id, such as `'healing-potion'`. */
export interface WorldView extends WorldReport {
  /** The floor as the player knows it, with a space elsewhere. */
  map: string[];
  /** What has the keyboard. `<esc>` leads from any of the others back to `play`. */
  mode: 'play' | 'look' | 'aim' | 'pack' | 'exchange' | 'talents' | 'bestiary' | 'log' | 'puzzle';
  shuttered: boolean;
  /** Those in sight, and those last seen asleep. `state` is the screen's word, and `marks` are struck next turn. */
  monsters: {
    kind: string;
    x: number;
    y: number;
    hp: number;
    maxHp: number;
    state: string;
    marks: { x: number; y: number }[];
  }[];
  /** Those seen. Of the items with the same `offer`, only one can be taken. */
  items: {
    kind: string;
    x: number;
    y: number;
    offer?: number;
    price?: { of: 'oil' | 'maxHp'; amount: number };
  }[];
  /** The stairs that have been seen, with the region below each. */
  exits: { x: number; y: number; region: string | null }[];
  /** What can be used, by `i` and then its `key`. */
  pack: { kind: string; count: number; key: string }[];
  /** What a spark could buy now, by `t` and then `1`, `2` or `3`. */
  talents: string[];
  /** What the last `press` caused, in order. The wording of `text` may change. */
  events: { type: string; text: string }[];
}

export interface WorldRun {
  /** Plays any keys of a key string. If one cannot be read, none is played. */
  press(keys: string): void;
  view(): WorldView;
  /** A key string that replays the run. */
  readonly keys: string;
}

/** Starts a game, to be played a few keys at a time. */
export function startWorld(options?: StartOptions): WorldRun;

/** The `code` of an error that these functions throw. `RUN_CLOSED` is for keys after `:q`, or after an `<esc>` that left the game. */
export type ErrorCode =
  'BAD_OPTION' | 'BAD_KEYS' | 'BAD_LAYOUT' | 'NO_GAME' | 'RUN_CLOSED' | 'STORAGE';

export interface KlotskiSolution {
  layout: string;
  metric: 'moves' | 'steps';
  solvable: boolean;
  length: number | null;
  /** Each `path` is made of `U`, `D`, `L` and `R`. */
  solution: { piece: string; path: string }[] | null;
}

/** Solves a classic or a Rush Hour layout, in any notation or by name, in the fewest moves (the default) or steps. */
export function solveKlotski(
  layout: string,
  options?: { metric?: 'moves' | 'steps' },
): KlotskiSolution;

/** A growing random sequence of items, and someone's progress in repeating it. */
export class Memory<T> {
  /** `random` gives numbers from 0 up to 1, as `Math.random` does. */
  constructor(items: Iterable<T>, random?: () => number);
  /** The length of the sequence. */
  get itemCount(): number;
  /** How many items are still to be repeated. */
  get itemsLeft(): number;
  /** Adds a random item to the sequence and restarts the repeating. */
  nextItem(): T;
  nextItems(count: number): T[];
  /** A wrong item does not advance the repeating. After completion, every item is wrong. */
  acceptItem(item: T): 'wrong' | 'right' | 'complete';
}
