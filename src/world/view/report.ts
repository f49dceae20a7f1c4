import type { Point } from '../../core/geometry';
import { type Terrain, TILES, withSymbol } from '../content/terrain';
import type { Floor } from '../generate/floor';
import { RULES, type State } from '../rules/state';
import { KEY_SYMBOL, PLAYER_SYMBOL } from './words';

export interface Report extends Pick<State, 'seed' | 'depth' | 'turn' | 'status'> {
  readonly game: 'world';
  readonly rules: number;
  readonly player: { x: number; y: number; hp: number; keys: number };
  readonly map: string[];
}

export function report(state: State): Report {
  const { seed, depth, turn, status, terrain, player, keys } = state;
  const map = populated(terrain, keys, player);
  return { game: 'world', rules: RULES, seed, depth, turn, status, player: { ...player }, map };
}

/** The whole floor and a status line. */
export function printout(state: State): string {
  const { seed, depth, turn, status, player, map } = report(state);
  const line = `Seed ${seed}  Depth ${depth}  Turn ${turn}  HP ${player.hp}  Keys ${player.keys}`;
  return [...map, `${line}  ${status}`].join('\n');
}

const LEGEND = Object.fromEntries(
  Object.values(TILES).map(({ symbol, name, walkable }) => [symbol, { name, walkable }]),
);

export function floorDocument(floor: Floor): object {
  const { seed, depth, width, height, terrain, rooms, start, exit, locks } = floor;
  return { seed, depth, width, height, terrain, legend: LEGEND, rooms, start, exit, locks };
}

export function floorPrintout({ seed, depth, terrain, locks, start, rooms }: Floor): string {
  const map = populated(
    terrain,
    locks.map(({ key }) => key),
    start,
  );
  return [...map, `Seed ${seed}  Depth ${depth}  Rooms ${rooms.length}`].join('\n');
}

function populated(terrain: Terrain, keys: readonly Point[], player: Point): string[] {
  const withKeys = keys.reduce((map, { x, y }) => withSymbol(map, x, y, KEY_SYMBOL), terrain);
  return [...withSymbol(withKeys, player.x, player.y, PLAYER_SYMBOL)];
}
