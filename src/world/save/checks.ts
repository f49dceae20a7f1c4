// What must hold of a state that could have been played.
import * as v from 'valibot';
import type { Situation } from '../../core/game/game';
import { minigameSchemas } from '../../core/game/minigame';
import { within, type Point } from '../../core/geometry';
import { isFooting, tileAt, tileUnder, type Terrain } from '../content/tiles';
import { editionOf } from '../editions';
import { breedOf } from '../editions/tables';
import { regionsAt } from '../generate/region-choice';
import { cellsWithin } from '../grid/points';
import { visitOf, type Minigames } from '../rules/actions/vaults';
import { rowsOf } from '../rules/record/lists';
import type { State, World } from '../types';

export function fillsMap({ width, height }: State, rows: Terrain): boolean {
  return rows.length === height && rows.every((row) => row.length === width);
}

export function isEnclosed({ width, height }: State, rows: Terrain): boolean {
  const solid = (x: number, y: number): boolean =>
    tileAt(rows, x, y).solid && !tileAt(rows, x, y).walkable;
  return rows.every((row, y) =>
    y % (height - 1) === 0
      ? [...row].every((_, x) => solid(x, y))
      : solid(0, y) && solid(width - 1, y),
  );
}

export function isEverythingPlaced(state: State): boolean {
  const { monsters, items, braziers, vents, fires, gases, exits, lock, vault } = state;
  const inTheOpen = (thing: Point): boolean => !tileUnder(state, thing).solid;
  const doors = [lock, vault].filter((door) => door !== null);
  const places = new Set([state.player, ...monsters].map(({ x, y }) => y * state.width + x));
  return (
    [state.player, ...exits, ...items].every((thing) => isFooting(tileUnder(state, thing))) &&
    [...monsters, ...braziers, ...vents, ...fires].every(inTheOpen) &&
    // A flask can be thrown into a thicket, which is solid but flammable, and its gas stays there for a while.
    gases.every((gas) => inTheOpen(gas) || tileUnder(state, gas).flammable) &&
    state.slabs.flatMap(cellsWithin).every((cell) => tileUnder(state, cell).slab) &&
    doors.every((door) => tileUnder(state, door).walkable) &&
    places.size === monsters.length + 1
  );
}

export function isOnRoute(state: State): boolean {
  const [here, below] = [0, 1].map((down) => regionsAt(state, state.seed, state.depth + down));
  return (
    here.includes(state.region) &&
    state.exits.every(({ region }) =>
      region === null ? below.length === 0 : below.includes(region),
    )
  );
}

export function slotsMatchPack(state: State): boolean {
  const { slots, pack } = state.player;
  const held = slots.filter((kind) => kind !== null);
  return (
    editionOf(state).slots === 0 ||
    (slots.length > 0 && String(held.toSorted()) === String(Object.keys(pack).sort()))
  );
}

export function isHealthPossible(state: State): boolean {
  const { monsters, status, killer } = state;
  const { hp, maxHp } = state.player;
  const dead = status === 'dead';
  return (
    hp <= maxHp &&
    // The rest of the move that kills the player can still heal them, as a leeching sweep or a beacon does.
    (hp > 0 || dead) &&
    (killer !== null) === dead &&
    monsters.every((one) => one.hp > 0 && one.hp <= breedOf(state, one).hp)
  );
}

export function isConsistent({ state, ui }: Situation<World>, minigames: Minigames): boolean {
  const { mode, puzzle } = ui;
  if ('at' in mode && !within(state, mode.at)) return false;
  if ('row' in mode && mode.row >= Math.max(1, rowsOf(state, ui.met, mode.name).length))
    return false;
  if (mode.name === 'talents' && state.player.sparks === 0) return false;
  const visit = visitOf(minigames, state, puzzle);
  if (!visit) return !state.puzzling;
  const schemas = minigameSchemas(visit.minigame);
  return v.is(schemas.ui, puzzle) && schemas.consistent(visit.inner);
}
