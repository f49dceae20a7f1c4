import { baseOf } from '../../editions/tables';
import type { Dungeon, ItemKind, Met, Mode } from '../../types';
import { talentChoices } from '../actions/charms';
import { carried, packRows } from '../actions/pack';

type ListName = Extract<Mode, { row: number }>['name'];

/** A row of the pack, or of the bestiary. */
export interface ListRow {
  readonly of: 'monster' | 'item';
  readonly kind: string;
}

export function bestiaryRows({ monsters, items }: Met): ListRow[] {
  return [
    ...monsters.map((kind) => ({ of: 'monster', kind }) as const),
    ...items.map((kind) => ({ of: 'item', kind }) as const),
  ];
}

export function rowsOf(state: Dungeon, met: Met, list: ListName): ListRow[] {
  if (list === 'bestiary') return bestiaryRows(met);
  const kinds = { pack: packRows, exchange: carried, talents: talentChoices }[list](state);
  return kinds.map((kind) => ({ of: 'item', kind }));
}

/** Adds what is in view or in hand. A run without a chronicle has no bestiary. */
export function meet(met: Met, state: Dungeon): Met {
  if (!state.chronicle) return met;
  let { monsters, items } = met;
  for (const monster of state.monsters)
    if (monster.met) monsters = including(monsters, monster.kind);
  for (const { who } of state.events) if (who) monsters = including(monsters, who);
  const note = (kind: ItemKind): void => {
    if (!items.includes(kind)) items = including(items, baseOf(state, kind));
  };
  const { pack, weapon, armour, lens, charms, flame } = state.player;
  const sources = [state.items, pack, weapon, armour, lens, charms, flame];
  if (noted?.items !== items || noted.sources.some((source, index) => source !== sources[index])) {
    packRows(state).forEach(note);
    for (const { kind, seen } of state.items) if (seen) note(kind);
    noted = { items, sources };
  }
  return { monsters, items };
}

/** The last list of items, and what it was gathered from. Most moves change none of that. */
let noted: { items: Met['items']; sources: readonly unknown[] } | undefined;

function including(known: readonly string[], kind: string): readonly string[] {
  return known.includes(kind) ? known : [...known, kind];
}
