import type { MonsterKind } from '../types';
import type { Area } from './area';
import type { Perks } from './perks';
import type { Tile, TileKind } from './tiles';

/** What a blow, a step or a death can leave on a cell. */
export type Spill = 'fire' | 'poison' | 'smoke' | 'water';

/** What a monster does instead of closing in and striking. A `reach` is in steps. */
export type Ability =
  /** Dies beside the player, for the sake of what it `bursts` into. */
  | { readonly type: 'burst' }
  /** Along a row or column, at a lit target. */
  | { readonly type: 'shoot'; readonly reach: number }
  | { readonly type: 'pull'; readonly reach: number; readonly cooldown: number }
  | {
      readonly type: 'web';
      readonly reach: number;
      readonly turns: number;
      readonly cooldown: number;
    }
  /** Marks a line, and then runs down it. */
  | { readonly type: 'charge'; readonly reach: number; readonly damage: number }
  /** Marks the player's cell, and has no other blow. */
  | { readonly type: 'smash' }
  | {
      readonly type: 'heal';
      readonly reach: number;
      readonly amount: number;
      readonly cooldown: number;
    }
  /** Marks an area, and then strikes it from where it stands. */
  | {
      readonly type: 'mark';
      readonly area: Area;
      readonly reach: number;
      readonly damage: number;
      readonly leaves?: Spill;
      readonly cooldown: number;
    }
  /** Appears behind the player, unless firelight falls there; or changes places with them. */
  | { readonly type: 'blink' | 'swap'; readonly reach: number; readonly cooldown: number }
  /** Sets a trap where it stands, and runs. */
  | { readonly type: 'trap'; readonly tile: TileKind; readonly cooldown: number }
  /** Puts out a brazier and raises a monster there, or marks a sweep of the cells round it. */
  | {
      readonly type: 'snuff';
      readonly reach: number;
      readonly raises: { readonly kind: MonsterKind; readonly most: number };
      readonly damage: number;
      readonly cooldown: number;
    };

/** What a kind of monster is like. The rules go by these traits, and never by its id. */
export interface Breed {
  readonly symbol: string;
  readonly colour: number;
  readonly hp: number;
  readonly damage: number;
  /** How many come together. */
  readonly pack?: number;

  readonly moves?: 'flying' | 'swimming' | 'twice' | 'slowly' | 'never';
  /** It cannot open a door. */
  readonly beast?: boolean;
  /** It comes no closer while its ability is not ready. */
  readonly aloof?: boolean;
  readonly shunsWater?: boolean;
  /** Sets fire to each cell that it leaves while hunting. */
  readonly firePrints?: boolean;
  /** Flees when badly hurt. */
  readonly timid?: boolean;

  /** How it finds the player, if not by light. */
  readonly sense?: 'lantern' | 'scent' | 'ripples' | 'darkness' | 'hearing';
  /** How far its cry is heard when it notices the player. */
  readonly cry?: number;
  /** The radius of the light that it sheds. */
  readonly glow?: number;
  /** It lights any cold brazier that it passes. */
  readonly kindles?: boolean;

  readonly ability?: Ability;
  /** What a blow of its that lands does besides. */
  readonly touch?: 'burn' | 'drink-oil' | 'steal' | 'shutter' | 'shove' | 'drain' | 'snare';
  /** Multiplies its damage to a player in the dark. */
  readonly darkDamage?: number;
  /** What it leaves where it dies. */
  readonly bursts?: Spill;
  /** Added to its damage: for each other monster beside the player; at half health or less. */
  readonly mobs?: number;
  readonly rages?: number;
  /** What it does for other monsters nearby: adds to their damage, or takes from that done to them. */
  readonly aura?: { readonly damage?: number; readonly shell?: number };
  /** While it hunts, one of these comes every so many turns. */
  readonly summons?: { readonly kind: MonsterKind; readonly turns: number; readonly most: number };
  /** What it turns into instead of dying: a guardian's next phase, or remains. Fire leaves no remains. */
  readonly becomes?: MonsterKind;
  /** What it turns into so many turns after it is disturbed. Until then it does nothing. */
  readonly ripens?: { readonly kind: MonsterKind; readonly turns: number };

  readonly fireproof?: boolean;
  /** Taken off each blow, unless it is dazed or unaware. */
  readonly shell?: number;
  /** Done to whoever strikes it from beside it. */
  readonly thorns?: number;
  /** Done to it each turn that it is lit and hunts the player from nearby. */
  readonly lightHurts?: number;
  /** Taken off the chance of a blow that it sees coming, in percent. */
  readonly parry?: number;
  /** The health that it regains each turn, out of fire and poison. */
  readonly regrows?: number;
  /** A blow that it survives makes two of it. */
  readonly splits?: boolean;
  /** It is stone while seen lit, and cannot be healed. */
  readonly statue?: boolean;
  /** Out of firelight, a blow does it 1. */
  readonly needsFirelight?: boolean;
  /** In any other state, a blow does it 1. */
  readonly hurtOnlyWhen?: 'unlit' | 'inLanternLight' | 'dazed' | 'wet' | 'dry';
  /** An ambush does it no more than a plain blow. */
  readonly plated?: boolean;
  /** It hunts the player at once when a comrade nearby is killed or knocked out. */
  readonly watchful?: boolean;
  /** After each blow of a weapon, it parries the next turn's. */
  readonly fences?: boolean;
  /** Tools, crafts and whatever else bursts do nothing to it. */
  readonly warded?: boolean;
  /** Each point that it has fed adds 1 to its blows and takes 1 off the player's. Fed, it is as good as plated. */
  readonly feeds?: 'light' | 'dark';
  /** The most points that it can feed, where that is less than the edition allows. */
  readonly appetite?: number;
  /** It takes at least this many blows to fell, since none does it more than that share of its health. */
  readonly leastBlows?: number;
  /** Once it hunts, it always knows where the player is. */
  readonly relentless?: boolean;
  /** It keeps the altar. It holds its ground, and no scroll or shove sways it. */
  readonly guardian?: boolean;
  /** There is only one, and the ending tells of it. */
  readonly named?: boolean;
  /** As an ally: monsters go for it rather than the player, and it fades by 1 a turn. */
  readonly lure?: boolean;
  /** As an ally: what it gives the player while it lives. */
  readonly perks?: Perks;
}

/** Whether a monster of this breed can be on a tile. */
export function suits({ moves, shunsWater, beast }: Breed, tile: Tile): boolean {
  if (tile.solid || (shunsWater && tile.wet) || (beast && tile.door)) return false;
  return moves === 'swimming' ? tile.wet : moves === 'flying' || tile.walkable;
}

/** Whether a monster's marked blow falls on its target's cell and all four beside it, so that no step escapes it. */
export function coversEveryStep({ ability }: Breed): boolean {
  return ability?.type === 'mark' && ability.area.shape === 'splash';
}
