// What a kind of item is like. The rules go by these traits, and never by its id.
import type { Condition, ItemKind, MonsterKind } from '../types';
import type { Area } from './area';
import type { Spill } from './breed';
import type { GasKind } from './gases';
import type { Perks } from './perks';
import type { TileKind } from './tiles';

/** What gear gives while it is held, worn or shone through. */
interface Gear {
  readonly perks?: Perks;
  /** What each upgrade adds. */
  readonly growth?: Perks;
  /** The plain kind and the property that this kind joins. */
  readonly made?: { readonly base: ItemKind; readonly property: string };
}

export interface Lens extends Gear {
  readonly type: 'lens';
}

export interface Weapon extends Gear {
  readonly type: 'weapon';
  readonly damage: number;
  /** In percent. */
  readonly accuracy: number;
  /** Multiplies the damage to a monster that is not aware of the player. */
  readonly ambush: number;
  readonly noise: number;
  /** In steps. Left out, it is 1. */
  readonly reach?: number;
  /** Strikes all within reach in a line, and not only the first. */
  readonly pierces?: boolean;
  /** Strikes all eight cells round the player. */
  readonly sweeps?: boolean;
  readonly shoves?: boolean;
  /** Its reach is a step forward, for a sure hit of double damage. */
  readonly lunges?: boolean;
  /** An ambush does no damage, but knocks its victim out for so many turns. */
  readonly subdues?: number;
}

export interface Armour extends Gear {
  readonly type: 'armour';
  /** Taken off a monster's chance to hit, in percent. */
  readonly guard: number;
  /** How far each step is heard. */
  readonly noise: number;
  /** The farthest from which its wearer is seen, even when lit. */
  readonly seenFrom?: number;
  readonly fireproof?: boolean;
}

/** What happens to an area, and to the monsters in it. Numbers without a unit are turns. */
export interface Burst {
  readonly type: 'burst';
  readonly area: Area;
  readonly damage?: number;
  /** Multiplies the damage to whatever is wet. */
  readonly conducts?: number;
  /** In steps, away from the player. */
  readonly shove?: number;
  readonly moves?: 'pull' | 'swap';
  readonly daze?: number;
  /** It works by light: it opens the lantern, and the blind ignore it. */
  readonly dazzles?: boolean;
  readonly snare?: number;
  readonly knockOut?: number;
  readonly charms?: boolean;
  /** Hunters lose the player, and every flame goes out. */
  readonly darkens?: boolean;
  readonly spills?: Spill;
  readonly digs?: boolean;
  /** On bare, free ground. */
  readonly lays?: TileKind;
  /** In steps, from the cell aimed at. */
  readonly noise?: number;
  readonly grants?: { readonly condition: Condition; readonly turns: number };
}

export type Effect =
  | Burst
  /** Sets down an ally. While it lasts, using this again changes places with it. */
  | { readonly type: 'conjure'; readonly kind: MonsterKind }
  | { readonly type: 'heal' | 'raise-health'; readonly amount: number }
  | { readonly type: 'condition'; readonly condition: Condition; readonly turns: number }
  | { readonly type: 'map' | 'blink' | 'fire' }
  | { readonly type: 'escape' | 'sleep'; readonly steps: number }
  | { readonly type: 'terror' | 'dawn'; readonly turns: number }
  /** Something solid, which can be picked up again. */
  | { readonly type: 'missile'; readonly damage: number }
  | { readonly type: 'cloud'; readonly gas: GasKind }
  /** It acts as one of these supplies, each as likely as the next. */
  | { readonly type: 'gamble'; readonly of: readonly ItemKind[] };

/** What goes in the pack. */
export interface Supply {
  readonly type: 'supply';
  /** A scroll burns where it lies. */
  readonly form: 'potion' | 'scroll' | 'thrown' | 'tool';
  /** What each use of a tool burns. A tool is never used up. */
  readonly oil?: number;
  readonly shards?: number;
  /** The percentage that a use adds to the gathering dark. It cannot be used if that would pass 100. */
  readonly gathers?: number;
  /** Uses it, while a pack without slots is open. No preset moves up or down with it. */
  readonly key?: string;
  /** What it is aimed at: another cell in line, any cell in line, free ground or a monster in sight, or just a way. */
  readonly aim?: 'away' | 'anywhere' | 'footing' | 'monster' | 'direction';
  readonly effect: Effect;
}

/** What takes effect as it is picked up. */
export interface Find {
  readonly type: 'find';
  readonly symbol: string;
  readonly gives: 'keys' | 'oil' | 'edge' | 'sparks' | 'maxHp' | 'shards';
  readonly amount: number;
  /** What holds a shard in its place. rules/actions/shards.ts says what frees each. */
  readonly bond?: 'light' | 'dark' | 'keepers' | 'rock';
}

/** What the holder of a pact must not do. All but `rouse` are deeds of the player's own. */
export type Vow = 'mend' | 'craft' | 'ambush' | 'potion' | 'shutter' | 'rouse';

/** What stays with the player for good, and takes no slot. */
export interface Charm {
  readonly type: 'charm';
  readonly form: 'talent' | 'relic' | 'pact' | 'curse' | 'trophy';
  readonly perks: Perks;
  /** What it costs to hold, as perks. */
  readonly price?: Perks;
  readonly vow?: Vow;
}

/** Taken, it turns out to be one of these, each as likely as the next. */
export interface Casket {
  readonly type: 'casket';
  readonly of: readonly ItemKind[];
}

export type ItemType = Weapon | Armour | Lens | Supply | Find | Charm | Casket;

const SYMBOLS = {
  weapon: ')',
  armour: '[',
  potion: '!',
  scroll: '?',
  thrown: '*',
  tool: '\\',
  lens: 'o',
  talent: '/',
  relic: '§',
  pact: '¶',
  curse: '§',
  trophy: '●',
  casket: '□',
};

export function symbolOf(item: ItemType): string {
  if (item.type === 'find') return item.symbol;
  return SYMBOLS['form' in item ? item.form : item.type];
}

export function isGear(item: ItemType): item is Weapon | Armour | Lens {
  return item.type === 'weapon' || item.type === 'armour' || item.type === 'lens';
}

export function isTool(item: ItemType): boolean {
  return item.type === 'supply' && item.form === 'tool';
}

export function isKey(item: ItemType): boolean {
  return item.type === 'find' && item.gives === 'keys';
}

export function isOil(item: ItemType): boolean {
  return item.type === 'find' && item.gives === 'oil';
}

/** The id of a weapon or armour with a property. */
export function joinedKind(property: string, base: ItemKind): ItemKind {
  return `${property}-${base}`;
}

export function isShard(item: ItemType): boolean {
  return item.type === 'find' && item.gives === 'shards';
}
