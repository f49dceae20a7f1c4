// Which level comes next.
import type { Host } from '../../core/game/host';
import type { Bests } from '../../core/game/score';
import type { Level } from '../content/levels';
import { type Pack, PACKS } from '../content/packs';
import { categoryOf } from '../rules/result';
import { optionsFor } from '../rules/state';
import { isWalled } from '../rules/tray';
import type { Klotski } from '../types';
import { guests, ownPacks } from './own-packs';

/** Released key strings know only the classic levels, and none of the picker's or the editor's newer keys. */
export function isReleasedKeyString({ stage }: Host<Klotski>, walled: boolean): boolean {
  return !stage.frontend.live && !walled && !guests.has(stage);
}

export function packsFor(host: Host<Klotski>, walled: boolean): Pack[] {
  if (isReleasedKeyString(host, walled)) return [PACKS[0]];
  const guest = guests.get(host.stage);
  return [...PACKS, ...ownPacks(host), ...(guest ? [guest] : [])];
}

export function isOpen({ layout, moves }: Level, bests: Bests): boolean {
  return moves !== null && !bests.has(categoryOf(layout));
}

/** No level needs a seed. */
export function startLevel(host: Host<Klotski>, { layout, name, moves }: Level): void {
  host.start(optionsFor(layout, moves === undefined ? name : undefined), '0');
}

/** Starts the first unsolved level after a puzzle, going round to the start at a terminal. Says if there was one. */
export function startNext(host: Host<Klotski>, puzzle: string, fromAnywhere = false): boolean {
  const bests = host.bests();
  const levels = packsFor(host, isWalled(puzzle)).flatMap((pack) => pack.levels);
  const index = levels.findIndex(({ layout }) => layout === puzzle);
  const before = host.stage.frontend.live ? levels.slice(0, Math.max(0, index)) : [];
  const next =
    index >= 0 || fromAnywhere
      ? [...levels.slice(index + 1), ...before].find((level) => isOpen(level, bests))
      : undefined;
  if (next) startLevel(host, next);
  return next !== undefined;
}
