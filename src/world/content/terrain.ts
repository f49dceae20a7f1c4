/** The ground of a floor, as one string a row and one symbol a cell. */
export type Terrain = readonly string[];

export interface Tile {
  readonly symbol: string;
  readonly name: string;
  /** Doors are walkable, locked or not. */
  readonly walkable: boolean;
  readonly transparent: boolean;
  readonly description: string;
}

export const TILES = {
  nothing: {
    symbol: ' ',
    name: 'nothing',
    walkable: false,
    transparent: false,
    description: 'Solid rock.',
  },
  wall: {
    symbol: '#',
    name: 'wall',
    walkable: false,
    transparent: false,
    description: 'Rough stone, too thick to break.',
  },
  floor: {
    symbol: '.',
    name: 'floor',
    walkable: true,
    transparent: true,
    description: 'Worn flagstones.',
  },
  lockedDoor: {
    symbol: '+',
    name: 'locked door',
    walkable: true,
    transparent: false,
    description: 'Its key lies somewhere on this floor.',
  },
  openDoor: {
    symbol: "'",
    name: 'open door',
    walkable: true,
    transparent: true,
    description: 'The key is still in its lock.',
  },
  stairs: {
    symbol: '>',
    name: 'stairs',
    walkable: true,
    transparent: true,
    description: 'They lead away from here.',
  },
} as const satisfies Record<string, Tile>;

export type TileKind = keyof typeof TILES;

const KINDS = new Map(
  Object.entries(TILES).map(([kind, { symbol }]) => [symbol as string, kind as TileKind]),
);

export function isTileSymbol(symbol: string): boolean {
  return KINDS.has(symbol);
}

/** Beyond the edge there is nothing. */
export function kindAt(terrain: Terrain, x: number, y: number): TileKind {
  return KINDS.get(terrain[y]?.[x]) ?? 'nothing';
}

export function tileAt(terrain: Terrain, x: number, y: number): Tile {
  return TILES[kindAt(terrain, x, y)];
}

/** Copies only the row that changes, so a large floor costs a move little more than a small one. */
export function withSymbol(terrain: Terrain, x: number, y: number, symbol: string): Terrain {
  return terrain.with(y, terrain[y].slice(0, x) + symbol + terrain[y].slice(x + 1));
}
