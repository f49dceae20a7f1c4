import type { Direction, Point, Rect, Size } from '../core/geometry';
import type { RandomState } from '../core/random';
import type { Seed } from '../core/seed';
import type { EventType, ToldEvent } from './content/events';
import type { GasKind } from './content/gases';
import type { Habit } from './content/habits';
import type { Terrain } from './content/tiles';
import type { Tip } from './content/tips';

/** Ids in an edition's tables. */
export type MonsterKind = string;
export type ItemKind = string;

export interface Options {
  /** The edition's number. */
  readonly rules: number;
  readonly size: Size;
  /** In an edition that has them. */
  readonly origin?: string;
  readonly ordeals?: readonly string[];
}

/** Stairs, or the altar. The last floor's leads to no region. */
export interface Exit extends Point {
  readonly region: string | null;
  /** It leads to a branch, and cannot be reached without an item or harm. */
  readonly optional?: true;
}

/** A set piece, where it stands on a floor. */
export interface PlacedPiece extends Rect {
  readonly kind: string;
  readonly seen: boolean;
}

export const VAULT_KINDS = ['klotski', 'memory', 'gomoku'] as const;

export type VaultKind = (typeof VAULT_KINDS)[number];

/** The point is its door. The puzzle is made only when the player gets there. */
export interface VaultPlan extends Point {
  readonly kind: VaultKind;
  readonly difficulty: number;
  readonly seed: Seed;
}

export interface Brazier extends Point {
  readonly lit: boolean;
  /** Whether it has been put out and no guard has seen to it. Left out, it has never been put out. */
  readonly snuffed?: boolean;
  /** One of those that must be lit on the way out. It never goes out again. */
  readonly beacon?: true;
}

export interface WorldEvent {
  readonly type: EventType;
  readonly who?: MonsterKind;
  readonly item?: ItemKind;
  readonly amount?: number;
  /** A region, or a set piece. */
  readonly place?: string;
  readonly condition?: Condition;
  /** Where it happened, or the way that something went. */
  readonly cells?: readonly Point[];
}

export const STATUSES = ['playing', 'won', 'dead'] as const;

export const CONDITIONS = [
  'burning',
  'wet',
  'webbed',
  'dazed',
  'afraid',
  'hasted',
  'unseen',
  'owl-eyed',
  // Standing still: listening, and braced for a marked blow.
  'poised',
  'hardened',
  'furious',
  // Of monsters: its light is out; it is unconscious.
  'doused',
  'out-cold',
  // Of monsters: it will turn the next blow of a weapon.
  'parrying',
] as const;

/** A searching monster has heard something. Only the last two know where the player is. */
export const MINDS = ['asleep', 'wandering', 'searching', 'hunting', 'fleeing'] as const;

export const HAZARDS = ['fire', 'poison', 'blast', 'spikes', 'fall', 'rune', 'flame'] as const;

export const SIDES = ['captive', 'ally'] as const;

export type Condition = (typeof CONDITIONS)[number];

export type Hazard = (typeof HAZARDS)[number];

export interface Creature {
  x: number;
  y: number;
  hp: number;
  /** The turns that each has left. */
  conditions: Readonly<Partial<Record<Condition, number>>>;
}

export interface Player extends Creature {
  maxHp: number;
  keys: number;
  oil: number;
  shuttered: boolean;
  weapon: ItemKind;
  armour: ItemKind;
  /** Added to every weapon's damage. */
  edge: number;
  pack: Readonly<Partial<Record<ItemKind, number>>>;
  /** Which kind is in each of the pack's slots. Empty if the pack has no limit. */
  slots: readonly (ItemKind | null)[];
  lens: ItemKind | null;
  /** Upgrades that are still to be committed, and those that were. */
  sparks: number;
  ranks: Readonly<Partial<Record<ItemKind, number>>>;
  /** Whether the player carries the Flame. */
  flame: boolean;
  /** Talents, relics and pacts, in the order taken. One that is held twice counts twice. */
  charms: readonly ItemKind[];
  shards: number;
  /** How far the dark has gathered, in hundredths of a turn. */
  darkness: number;
  /** For how many turns the lantern has been shuttered, up to the number that readies a dazzle. */
  shutTurns: number;
}

export interface Monster extends Creature {
  readonly kind: MonsterKind;
  mind: (typeof MINDS)[number];
  /** Where it last saw or heard something. */
  goal: Point;
  heading: Direction;
  /** The turns until its ability is ready again. */
  cooldown: number;
  /** The cells that it will strike next turn. */
  marks: readonly Point[];
  loot: ItemKind | null;
  /** Whether the player has met it. */
  met: boolean;
  /** A guard's way, the next point first. A single point is a post. */
  round?: readonly Point[];
  /** How many times running it has closed in on a player who walked on. */
  heels?: number;
  /** Left out, it is an enemy. */
  side?: (typeof SIDES)[number];
  /** It has known of the player, or of their doings, and never forgets. */
  wary?: boolean;
  /** How much it has fed on light or on dark. */
  fed?: number;
}

export interface Item extends Point {
  readonly kind: ItemKind;
  readonly seen: boolean;
  /** Taking one item of an offer takes the others away. */
  readonly offer?: number;
  readonly price?: Price;
}

export interface Price {
  readonly of: 'oil' | 'maxHp';
  readonly amount: number;
}

export interface Fire extends Point {
  readonly turns: number;
}

export interface Gas extends Point {
  readonly kind: GasKind;
  readonly amount: number;
}

export interface Vault extends VaultPlan {
  readonly attempt: number;
  /** The other game's state, or null until the player first comes. */
  readonly puzzle: object | null;
}

export interface Tally {
  kills: number;
  ambushes: number;
  harmTaken: number;
  itemsUsed: number;
  vaults: number;
}

export const FEATS = [
  'entered',
  'unseen',
  'slew',
  'freed',
  'lost',
  'chose',
  'opened',
  'leapt',
  'stole',
  'shard',
  'roused',
  'forsworn',
  'survived',
  'trophy',
] as const;

/** Something for the ending to tell of. */
export interface Feat extends Pick<WorldEvent, 'who' | 'item' | 'place'> {
  readonly type: (typeof FEATS)[number];
  readonly depth: number;
}

/** What a run remembers of itself, for its score and its ending. */
export interface Chronicle {
  readonly feats: readonly Feat[];
  /** The turn on which this floor was entered, and whether anything on it has noticed the player. */
  readonly arrived: number;
  readonly noticed: boolean;
  /** How often each habit has been shown on this floor, and those that the floor is ready for. */
  readonly habits?: Readonly<Partial<Record<Habit, number>>>;
  readonly lessons?: readonly Habit[];
}

/** The whole state of a run, except its stream of chance. */
export interface Dungeon extends Size {
  readonly rules: number;
  readonly seed: Seed;
  readonly depth: number;
  readonly region: string;
  readonly origin: string | null;
  readonly ordeals: readonly string[];
  /** Null in an edition that keeps none. */
  readonly chronicle: Chronicle | null;
  /** A guardian that was left alive, until it catches up. */
  readonly pursuer: MonsterKind | null;
  readonly turn: number;
  readonly status: (typeof STATUSES)[number];
  /** A kind of monster, or a hazard. */
  readonly killer: string | null;
  readonly terrain: Terrain;
  /** Each cell as the player last saw it, and nothing where they never have. */
  readonly remembered: Terrain;
  readonly exits: readonly Exit[];
  readonly lock: Point | null;
  readonly setPieces: readonly PlacedPiece[];
  readonly player: Readonly<Player>;
  readonly monsters: readonly Readonly<Monster>[];
  readonly items: readonly Item[];
  readonly braziers: readonly Brazier[];
  readonly vents: readonly Point[];
  readonly fires: readonly Fire[];
  readonly gases: readonly Gas[];
  /** How much the floor has learnt of the player. It never falls. */
  readonly alarm: number;
  /** Where the dead lie that no guard has found yet. */
  readonly bodies: readonly Point[];
  /** The stone slabs that can be slid. The terrain has their cells too. */
  readonly slabs: readonly Rect[];
  /** The runes that are safe to step on, in order. */
  readonly runePath: readonly Point[];
  readonly vault: Vault | null;
  /** While the player is at the vault's puzzle, the dungeon waits. */
  readonly puzzling: boolean;
  readonly tally: Readonly<Tally>;
  /** What the last move caused. */
  readonly events: readonly WorldEvent[];
}

export interface State extends Dungeon {
  readonly random: RandomState;
}

export const DEEDS = [
  'wait',
  'lantern',
  'handle',
  'explore',
  'onward',
  'seek',
  'fight',
  'rest',
  'leave',
  'reset',
] as const;

export type Deed = (typeof DEEDS)[number];

export type Move =
  | Direction
  | Deed
  | { readonly type: 'travel'; readonly to: Point }
  /** `keys` choose the item, where its kind alone does not tell them. */
  | { readonly type: 'use'; readonly item: ItemKind; readonly at?: Point; readonly keys?: string }
  | { readonly type: 'upgrade'; readonly item: ItemKind; readonly keys: string }
  /** Takes what lies here in place of what is in a slot. */
  | { readonly type: 'exchange'; readonly slot: number }
  /** A move of the other game, with the keys that would make it. */
  | {
      readonly type: 'puzzle';
      readonly kind: VaultKind;
      readonly move: unknown;
      readonly keys: string;
    };

export const TONES = ['plain', 'good', 'bad', 'notice'] as const;

export type Tone = (typeof TONES)[number];

/** A line of the log, and how many times running it came. */
export type LogEntry = { readonly times: number } & (
  | (Omit<WorldEvent, 'type' | 'cells'> & {
      readonly type: ToldEvent;
      readonly vault?: VaultKind;
    })
  /** From a save of format 1, which kept the sentence itself. */
  | { readonly text: string; readonly tone: Tone }
);

export type Mode =
  | { readonly name: 'play' }
  | { readonly name: 'look'; readonly at: Point }
  | { readonly name: 'aim'; readonly at: Point; readonly item: ItemKind }
  | { readonly name: 'pack' | 'exchange' | 'talents' | 'bestiary'; readonly row: number }
  /** `back` is how far the log is scrolled from its end. */
  | { readonly name: 'log'; readonly back: number };

/** The kinds that the player has come across, in that order. */
export interface Met {
  readonly monsters: readonly MonsterKind[];
  readonly items: readonly ItemKind[];
}

/** What a player's finished runs have done. */
export interface Tried {
  readonly origins: readonly string[];
  readonly regions: readonly string[];
  readonly items: readonly ItemKind[];
}

export interface Ui {
  /** As of the start of this run, for its ending to say what is left. */
  readonly tried?: Tried;
  readonly mode: Mode;
  readonly hover: Point | null;
  readonly fog: boolean;
  readonly log: readonly LogEntry[];
  /** The tips given so far, and the one on screen. */
  readonly taught: readonly Tip[];
  readonly tip: Tip | null;
  readonly met: Met;
  /** How long the last move's animation has run, while it runs. */
  readonly animated: number | null;
  /** The other game's view state, while the player is at a vault. */
  readonly puzzle: object | null;
}

/** What a score keeps of a run. */
export interface Outcome {
  readonly won: boolean;
  readonly depth: number;
  /** For a run with an origin. Stored score lines fix this name. */
  readonly venture?: {
    readonly origin: string;
    readonly ordeals: readonly string[];
    readonly region: string;
    readonly killer: string | null;
    readonly kills: number;
    readonly turns: number;
    readonly met: Met;
    /** The regions entered, and the charms held at the end. Older lines have neither. */
    readonly route?: readonly string[];
    readonly charms?: readonly ItemKind[];
  };
}

export interface World {
  options: Options;
  state: State;
  move: Move;
  ui: Ui;
  /** That of a vault's game. */
  question: { readonly kind: VaultKind; readonly question: unknown };
  answer: unknown;
  scene: never;
}
