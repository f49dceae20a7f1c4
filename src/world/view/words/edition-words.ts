import type { Tip } from '../../content/tips';
import type { ItemKind, MonsterKind } from '../../types';

/** Its words are marked with `later`, as are all in these tables. */
export interface Entry {
  readonly name: string;
  /** What it does. For a monster, the one rule that makes fighting it different. */
  readonly text: string;
  /** In place of "a" or "an". */
  readonly article?: '' | 'an' | 'the';
  /** A name that takes no article at all. */
  readonly proper?: boolean;
}

/** What an edition's content is called. Its type parameters have the compiler ask for every entry. */
export interface EditionWords<
  Monster extends MonsterKind = MonsterKind,
  Item extends ItemKind = ItemKind,
> {
  readonly tagline: string;
  readonly goal: string;
  readonly about: readonly string[];
  readonly regions: Readonly<Record<string, Pick<Entry, 'name'> & Partial<Entry>>>;
  readonly pieces?: Readonly<Record<string, Entry>>;
  /** In place of the usual ones. */
  readonly tips?: Readonly<Partial<Record<Tip, string>>>;
  readonly monsters: Readonly<Record<Monster, Entry>>;
  readonly items: Readonly<Record<Item, Entry>>;
}
