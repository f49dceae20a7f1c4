// The ways to find an edition. Nothing outside this folder imports one directly.
import type { Edition } from '../content/edition';
import { EDITIONS, type Listed } from './all';

/** A state, or the options that start one. */
export interface Ruled {
  readonly rules: number;
}

const loaded: (Edition | undefined)[] = [];

export function byRules(rules: number): Edition | undefined {
  return loaded[rules] ?? load(rules);
}

function load(rules: number): Edition | undefined {
  const listed = EDITIONS.find((edition) => edition.rules === rules);
  return listed && (loaded[rules] = listed.load());
}

/** The rules ask about the same state dozens of times a turn, and reading a field of objects of many shapes is slow. */
let lastGame: Ruled | undefined;
let lastEdition: Edition;

/** For a state or options, whose `rules` were checked when they were read. */
export function editionOf(game: Ruled): Edition {
  if (game !== lastGame) {
    lastEdition = byRules(game.rules) as Edition;
    lastGame = game;
  }
  return lastEdition;
}

/** Oldest first: those of one game or, without an `id`, all. None is loaded. */
export function listedRevisions(id?: Edition['id']): Listed[] {
  return EDITIONS.filter((edition) => id === undefined || edition.id === id);
}

/** The same, loaded. */
export function revisionsOf(id?: Edition['id']): Edition[] {
  return listedRevisions(id).map(editionOf);
}

export function newest(id: Edition['id']): Edition {
  return editionOf(listedRevisions(id).at(-1) as Listed);
}

/** The rules of a day's challenge, so that a past day never changes. `day` is YYYY-MM-DD. */
export function byDate(id: Edition['id'], day: string): Edition {
  const revisions = revisionsOf(id);
  return revisions.findLast(({ since }) => since <= day) ?? revisions[0];
}
