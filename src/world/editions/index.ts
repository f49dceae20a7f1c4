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

// The rules ask for the edition of one state dozens of times a turn. `editionOf` is given objects of many shapes, which
// makes reading their `rules` slow in V8, so it remembers its last answer. This saves time and changes no result.
let lastAsked: Ruled | undefined;
let lastAnswer: Edition;

/** The edition of a state or of options, whose `rules` were checked when they were read. */
export function editionOf(game: Ruled): Edition {
  if (game !== lastAsked) {
    lastAnswer = byRules(game.rules) as Edition;
    lastAsked = game;
  }
  return lastAnswer;
}

/** Lists the editions of one game or, without an `id`, of both. The oldest comes first, and none is loaded. */
export function listedRevisions(id?: Edition['id']): Listed[] {
  return EDITIONS.filter((edition) => id === undefined || edition.id === id);
}

/** Loads the editions that `listedRevisions` lists. */
export function revisionsOf(id?: Edition['id']): Edition[] {
  return listedRevisions(id).map(editionOf);
}

/** The number of a game's newest rules, found without loading them. */
export function newestRules(id: Edition['id']): number {
  return (listedRevisions(id).at(-1) as Listed).rules;
}

export function newest(id: Edition['id']): Edition {
  return editionOf({ rules: newestRules(id) });
}

/** The rules of a day's challenge, so that a past day never changes. `day` is YYYY-MM-DD. */
export function byDate(id: Edition['id'], day: string): Edition {
  const revisions = revisionsOf(id);
  return revisions.findLast(({ since }) => since <= day) ?? revisions[0];
}
