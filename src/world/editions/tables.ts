import type { Breed } from '../content/breed';
import type { Edition, Origin } from '../content/edition';
import {
  isGear,
  joinedKind,
  type Armour,
  type ItemType,
  type Supply,
  type Weapon,
} from '../content/item-type';
import { summed } from '../content/perks';
import type { Region, SetPieceRegion } from '../content/region';
import type { Dungeon, ItemKind, MonsterKind } from '../types';
import { editionOf, type Ruled } from '.';

export function regionOf(place: Ruled & { readonly region: string }): Region {
  return editionOf(place).regions[place.region];
}

export function deepestOf({ tiers }: Edition): number {
  return tiers.reduce((sum, { floors }) => sum + floors, 0);
}

export function originOf(game: Ruled, id: string | null | undefined): Origin | undefined {
  return editionOf(game).origins.find((origin) => origin.id === id);
}

/** For each edition, by its rules: a breed with every field undefined, and the breeds that have been asked for. */
const BREEDS: { readonly blank: object; readonly byKind: Map<MonsterKind, Breed> }[] = [];

/** Every breed is given every field, so that all have one shape in V8 and the rules' many look-ups stay fast. */
export function breedOf(game: Ruled, { kind }: { readonly kind: MonsterKind }): Breed {
  const { rules, monsters } = editionOf(game);
  const { blank, byKind } = (BREEDS[rules] ??= { blank: blankOf(monsters), byKind: new Map() });
  let breed = byKind.get(kind);
  if (!breed) byKind.set(kind, (breed = Object.assign({ ...blank }, monsters[kind])));
  return breed;
}

function blankOf(monsters: Edition['monsters']): object {
  const fields = Object.keys(Object.assign({}, ...Object.values(monsters)) as Breed);
  return Object.fromEntries(fields.map((field) => [field, undefined]));
}

/** Gear with a property is looked for second, so that a run does not begin by making every such kind. */
export function itemTypeOf(game: Ruled, kind: ItemKind): ItemType {
  return editionOf(game).items[kind] ?? (itemTypesOf(game).get(kind) as ItemType);
}

const ITEM_TYPES: Map<ItemKind, ItemType>[] = [];

/** The edition's items, with a kind for each pairing of gear and property, so that the rules need not know of properties. */
export function itemTypesOf(game: Ruled): ReadonlyMap<ItemKind, ItemType> {
  return (ITEM_TYPES[game.rules] ??= withProperties(editionOf(game)));
}

function withProperties({ items, properties }: Edition): Map<ItemKind, ItemType> {
  const types = new Map(Object.entries(items));
  for (const [base, gear] of Object.entries(items)) {
    if (gear.type !== 'weapon' && gear.type !== 'armour') continue;
    for (const [property, added] of Object.entries(properties[gear.type])) {
      const joined = { perks: summed(gear.perks, added), made: { base, property } };
      // In code that runs only once, this is several times as fast as a spread.
      types.set(joinedKind(property, base), Object.assign({}, gear, joined));
    }
  }
  return types;
}

export function kindsOf(game: Ruled, type: ItemType['type']): ItemKind[] {
  return [...itemTypesOf(game)].flatMap(([kind, item]) => (item.type === type ? kind : []));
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

/** Gives nothing for a keyed floor, which has no set pieces. */
export function setPieceRegionOf(
  place: Ruled & { readonly region: string },
): SetPieceRegion | undefined {
  const region = regionOf(place);
  return 'bands' in region ? region : undefined;
}
