// The rows of the lists that open over the map. The controller, the view and a save's checks all go by these.
import type { Dungeon, Met, Mode } from '../../types';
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
