import type { Edition } from '../../content/edition';
import { baseOf, editionOf, itemTypeOf, type Ruled } from '../../content/editions';
import { isGear } from '../../content/item-type';
import type { ItemKind, MonsterKind } from '../../types';
import { DESCENT_WORDS } from './descent';
import type { EditionWords, Entry } from './edition-words';
import { EXPEDITION_WORDS } from './expedition/expedition';
import { PROPERTY_WORDS } from './expedition/items';
import { nameOf, type Noun, the } from './nouns';

const WORDS: Readonly<Record<Edition['id'], EditionWords>> = {
  descent: DESCENT_WORDS,
  expedition: EXPEDITION_WORDS,
};

export function wordsOf(game: Ruled): EditionWords {
  return WORDS[editionOf(game).id];
}

export function monsterName(game: Ruled, kind: MonsterKind): string {
  return nameOf(wordsOf(game).monsters[kind]);
}

export function itemEntry(game: Ruled, kind: ItemKind): Entry & Noun {
  const type = itemTypeOf(game, kind);
  const entry = wordsOf(game).items[baseOf(game, kind)];
  return isGear(type) && type.made
    ? { ...entry, property: PROPERTY_WORDS[type.made.property] }
    : entry;
}

export function itemName(game: Ruled, kind: ItemKind): string {
  return nameOf(itemEntry(game, kind));
}

export function regionName(place: Ruled & { readonly region: string }): string {
  return the(wordsOf(place).regions[place.region]);
}
