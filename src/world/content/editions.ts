import type { Dungeon, ItemKind, MonsterKind } from '../types';
import type { Breed } from './breed';
import { DESCENT } from './descent/descent';
import type { Edition, Origin } from './edition';
import { EXPEDITION } from './expedition/expedition';
import { type Armour, isGear, type ItemType, type Supply, type Weapon } from './item-type';
import type { Region } from './region';

/** By rules number. */
export const EDITIONS: Readonly<Record<number, Edition>> = {
  [DESCENT.rules]: DESCENT,
  [EXPEDITION.rules]: EXPEDITION,
};

/** A state, or the options that start one. */
export interface Ruled {
  readonly rules: number;
}

export function editionOf({ rules }: Ruled): Edition {
  return EDITIONS[rules];
}

export function regionOf(place: Ruled & { readonly region: string }): Region {
  return editionOf(place).regions.find(({ id }) => id === place.region) as Region;
}

export function deepestOf({ tiers }: Edition): number {
  return tiers.reduce((sum, { floors }) => sum + floors, 0);
}

export function originOf(game: Ruled, id: string | undefined): Origin | undefined {
  return editionOf(game).venture?.origins.find((origin) => origin.id === id);
}

const BREEDS: Map<string, Breed>[] = [];

export function breedOf(game: Ruled, { kind }: { readonly kind: MonsterKind }): Breed {
  return (BREEDS[game.rules] ??= ofOneShape(editionOf(game).monsters)).get(kind) as Breed;
}

/** Gives every entry every field, which keeps the rules' many look-ups fast. */
function ofOneShape<T extends object>(table: Readonly<Record<string, T>>): Map<string, T> {
  const fields = Object.keys(Object.assign({}, ...Object.values(table)) as T);
  const blank = Object.fromEntries(fields.map((field) => [field, undefined]));
  return new Map(
    Object.keys(table).map((kind) => [kind, Object.assign({ ...blank }, table[kind])]),
  );
}

export function itemTypeOf(game: Ruled, kind: ItemKind): ItemType {
  return editionOf(game).items[kind];
}

export function kindsOf({ items }: Edition, type: ItemType['type']): ItemKind[] {
  return Object.keys(items).filter((kind) => items[kind].type === type);
}

/** A kind without its property. */
export function baseOf(game: Ruled, kind: ItemKind): ItemKind {
  const type = itemTypeOf(game, kind);
  return (isGear(type) && type.made?.base) || kind;
}

// A save is checked to hold the right type of item in each of these places.

export function weaponOf(dungeon: Dungeon): Weapon {
  return itemTypeOf(dungeon, dungeon.player.weapon) as Weapon;
}

export function armourOf(dungeon: Dungeon): Armour {
  return itemTypeOf(dungeon, dungeon.player.armour) as Armour;
}

export function supplyOf(game: Ruled, kind: ItemKind): Supply {
  return itemTypeOf(game, kind) as Supply;
}
