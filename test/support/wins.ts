// @ts-nocheck -- bench/ imports this file, and tests are not annotated
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES, games, ROOT, scratchFolder } from './product';

/** Those of rules 2 have no folder of their own. */
export const winFile = (origin, rules = 2) =>
  join(ROOT, 'test', 'fixtures', 'wins', rules === 2 ? '' : String(rules), `${origin}.txt`);

/** An origin's winning string, taken apart. */
export function winOf(origin, rules = 2) {
  const [, opening, seed, rest] = /^(e\d*[a-z](\d+)s)(.*)/.exec(
    readFileSync(winFile(origin, rules), 'utf8'),
  );
  return { opening, seed, keys: rest.match(/<[^>]+>|./g) };
}

/** A save folder in which that run stands after so many keys. */
export function savedAfter(origin, length, { launcher = GAMES, rules = 2 } = {}) {
  const { opening, keys } = winOf(origin, rules);
  const saves = scratchFolder();
  games(['replay', `${opening}${keys.slice(0, length).join('')}:q`], { saves, launcher });
  return saves;
}
