import type { Point, Size } from '../../core/geometry';
import { Random } from '../../core/random';
import type { Seed } from '../../core/seed';
import { DEEPEST, themeOf } from '../content/floors';
import { type Terrain, TILES } from '../content/terrain';
import { dress } from './dressing';
import { layOut, middleOf } from './layout';
import type { Room, Stroke } from './plan';
import { type Stock, stock } from './stock';

export interface Lock extends Point {
  readonly key: Point;
}

/** A floor as generated, before anyone has played on it. */
export interface Floor extends Size, Stock {
  readonly seed: Seed;
  readonly depth: number;
  readonly terrain: Terrain;
  readonly rooms: readonly Room[];
  readonly start: Point;
  readonly exit: Point;
  readonly locks: readonly Lock[];
  readonly strokes: readonly Stroke[];
}

export function generateFloor(seed: Seed, depth: number, size: Size): Floor {
  const random = Random.stream(seed, 'terrain', depth);
  const theme = themeOf(depth);
  const last = depth === DEEPEST;
  const layout = layOut(size, { grand: theme.shape === 'halls', arena: last }, random);
  const terrain = dress(layout, theme, last ? TILES.altar : TILES.stairs, random);
  const {
    plan: { width, height, rooms, strokes },
    start,
    key,
    exit,
  } = layout;
  return {
    seed,
    depth,
    width,
    height,
    terrain,
    rooms,
    strokes,
    start,
    exit: middleOf(exit.room),
    locks: [{ ...exit.door, key }],
    ...stock(layout, terrain, seed, depth),
  };
}
