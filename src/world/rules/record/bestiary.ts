import { baseOf } from '../../editions/tables';
import type { Dungeon, Met } from '../../types';
import { packRows } from '../actions/pack';

/** Adds to the bestiary the monsters and items that the player has seen or holds. A run without a chronicle keeps none. */
export function addToBestiary(met: Met, state: Dungeon): Met {
  if (!state.chronicle) return met;
  let { monsters, items } = met;
  for (const monster of state.monsters)
    if (monster.met) monsters = including(monsters, monster.kind);
  for (const { who } of state.events) if (who) monsters = including(monsters, who);
  for (const kind of packRows(state)) items = including(items, baseOf(state, kind));
  for (const { kind, seen } of state.items) if (seen) items = including(items, baseOf(state, kind));
  return { monsters, items };
}

function including(known: readonly string[], kind: string): readonly string[] {
  return known.includes(kind) ? known : [...known, kind];
}
