import type { ItemKind, MonsterKind } from '../types';
import type { Breed } from './breed';
import type { ItemType } from './item-type';
import type { Perks } from './perks';
import type { DropTable, Haunting, Region } from './region';
import type { LootKind, SetPiece } from './set-piece';
import type { TileKind } from './tiles';

/** What the player starts with. */
interface Kit<Item extends ItemKind = ItemKind> {
  readonly hp: number;
  readonly oil: number;
  readonly weapon: Item;
  readonly armour: Item;
  readonly pack: Readonly<Partial<Record<Item, number>>>;
}

/** Chosen before play, by its `key` in a key string. */
export interface Choice {
  readonly id: string;
  readonly key: string;
  readonly perks: Perks;
}

export interface Origin<Item extends ItemKind = ItemKind> extends Choice, Kit<Item> {
  /** Its own use of the lantern: a tool that takes no slot. */
  readonly craft: Item;
}

/** So many floors, among which the seed deals out these regions: at most two to choose from for each. */
interface Tier {
  readonly floors: number;
  readonly regions: readonly string[];
}

/** How floors with set pieces are filled. A seed keeps only half of each list of loot. */
export interface Staging<
  Monster extends MonsterKind = MonsterKind,
  Item extends ItemKind = ItemKind,
> {
  readonly pieces: Readonly<Record<string, SetPiece>>;
  /** Every floor has a landing and a shrine, and then a vault or a sight. */
  readonly decks: Readonly<Record<'landings' | 'shrines' | 'vaults' | 'sights', readonly string[]>>;
  readonly loot: Readonly<Record<LootKind, readonly Item[]>>;
  readonly properties: Readonly<Record<'weapon' | 'armour', readonly string[]>>;
  /** What lies about at each depth, and what is always to be had. */
  readonly strewn: readonly (readonly (LootKind | 'cure')[])[];
  readonly cure: Item;
  readonly pebble: Item;
  readonly key: Item;
  readonly captives: readonly Monster[];
}

/** The rules that come with origins. */
interface VentureRules<
  Monster extends MonsterKind = MonsterKind,
  Item extends ItemKind = ItemKind,
> {
  readonly origins: readonly Origin<Item>[];
  readonly ordeals: readonly Choice[];
  readonly slots: number;
  /** From each of these depths on, what is offered has one more rank. */
  readonly temperedFrom: readonly number[];
  /** Resting mends a point a turn for so much oil, but leaves a reserve. */
  readonly mending: { readonly oil: number; readonly reserve: number };
  /** In steps: how far monsters see what is lit and what is not, and how far they are heard, walking and standing still. */
  readonly senses: Readonly<Record<'sight' | 'dark' | 'hearing' | 'listening', number>>;
  /** A hunter that has closed in so many times running strikes as well, so walking away is not free. */
  readonly heels: number;
  /** What comes for a stalked player who has been on a floor for so many turns. */
  readonly stalker: { readonly kind: Monster; readonly turns: number };
  /** The moves allowed in a vault beyond the fewest, and the oil that a second look at one costs. */
  readonly vaults: { readonly slack: number; readonly reminder: number };
  /** `ordeal` is in percent of the rest. A win gains a point for each `turnsPerPoint` under `par`. */
  readonly points: Readonly<
    Record<'unseen' | 'slew' | 'freed' | 'ordeal' | 'par' | 'turnsPerPoint', number>
  >;
}

/**
 * A whole game, as data for the one body of rules. Once released it never changes, since saves and key
 * strings name it by `rules`. The type parameters let the compiler check its tables against each other.
 */
export interface Edition<
  Monster extends MonsterKind = MonsterKind,
  Item extends ItemKind = ItemKind,
> {
  readonly rules: number;
  readonly id: 'descent' | 'expedition';
  readonly tiles: readonly TileKind[];
  readonly monsters: Readonly<Record<Monster, Breed>>;
  /** The pack lists supplies in this order. */
  readonly items: Readonly<Record<Item, ItemType>>;
  readonly regions: readonly Region<Monster, Item>[];
  /** From the top down. */
  readonly tiers: readonly Tier[];

  readonly player: Kit<Item>;
  readonly venture?: VentureRules<Monster, Item>;
  readonly staging?: Staging<Monster, Item>;
  /** What every keyed floor holds, beside its region's prizes. */
  readonly drops?: {
    readonly key: Item;
    readonly staples: readonly Item[];
    readonly lucky: { readonly count: number; readonly from: readonly Item[] };
    readonly vault: DropTable<Item>;
  };
  /** The chance that a monster starts asleep. */
  readonly asleep: number;
  readonly lantern: {
    readonly capacity: number;
    readonly radius: number;
    /** With this much oil or less, it has this radius. */
    readonly low: { readonly oil: number; readonly radius: number };
    /** Shuttered, it burns a turn's oil in this many. */
    readonly shutteredTurns: number;
    /** Open, it heals a point in this many. */
    readonly healingTurns: number;
    /** What it draws when dry. */
    readonly haunting: Haunting<Monster>;
  };
  /** What a failed vault costs. */
  readonly alarm: { readonly noise: number; readonly oil: number };
  readonly points: {
    readonly floor: number;
    readonly vault: number;
    readonly win: number;
    readonly oilPerPoint: number;
  };
}
