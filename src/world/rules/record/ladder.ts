// What a player's finished runs add up to: the ladder of ordeals for each origin, and what is still untried.
import type { Edition } from '../../content/edition';
import type { Dungeon, Outcome, Tried } from '../../types';
import { featsOf } from './chronicle';

/** How far an origin has climbed: 0 without a win, 1 for any win, and 1 more for each ordeal in order that one win had. */
export function rungsClimbed(
  { ordeals }: Edition,
  runs: readonly Outcome[],
  origin: string,
): number {
  const rungs = runs.map(({ won, venture }) => {
    if (!won || venture?.origin !== origin) return 0;
    const missing = ordeals.findIndex(({ id }) => !venture.ordeals.includes(id));
    return 1 + (missing < 0 ? ordeals.length : missing);
  });
  return rungs.reduce((most, rung) => Math.max(most, rung), 0);
}

export function triedIn(runs: readonly Outcome[]): Tried {
  const details = runs.flatMap(({ venture }) => venture ?? []);
  return {
    origins: [...new Set(details.map(({ origin }) => origin))],
    regions: [...new Set(details.flatMap(({ route = [] }) => route))],
    items: [...new Set(details.flatMap(({ charms = [] }) => charms))],
  };
}

/** Adds one more run to what has been tried. */
export function triedWith({ origins, regions, items }: Tried, state: Dungeon): Tried {
  return {
    origins: [...origins, state.origin ?? ''],
    regions: [...regions, ...featsOf(state, 'entered').flatMap(({ place }) => place ?? [])],
    items: [...items, ...state.player.charms],
  };
}
