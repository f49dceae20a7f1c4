import type { Seed } from '../../core/seed';
import { TILES } from '../content/terrain';
import { generateFloor } from '../generate/floor';
import type { Options } from '../options';
import { remember } from './sight';
import type { State } from './state';

const FULL_HEALTH = 20;

export function start(seed: Seed, { size }: Options): State {
  const { depth, width, height, terrain, start, locks } = generateFloor(seed, 1, size);
  const unknown = terrain.map(() => TILES.nothing.symbol.repeat(width));
  return {
    seed,
    depth,
    width,
    height,
    turn: 0,
    status: 'playing',
    terrain,
    remembered: remember(unknown, terrain, start),
    player: { ...start, hp: FULL_HEALTH, keys: 0 },
    keys: locks.map(({ key }) => key),
    events: ['arrived'],
  };
}
