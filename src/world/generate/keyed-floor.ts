import type { Size } from '../../core/geometry';
import { Random } from '../../core/random';
import type { KeyedRegion } from '../content/region';
import { type Terrain, tileAt, TILES } from '../content/tiles';
import { layOut, middleOf } from './layout';
import { regionsAt } from './region-choice';
import { stock } from './stock';
import { terrainOf } from './terrain';
import type { Floor, Site } from './types';

/** A floor with a key, a locked door before its stairs, and a vault. */
export function keyedFloor(site: Site, region: KeyedRegion, size: Size): Floor {
  const { seed, depth } = site;
  const random = Random.stream(seed, 'terrain', depth);
  const last = region.guardian !== undefined;
  const brief = { grand: region.shape === 'halls', arena: last };
  for (;;) {
    const layout = layOut(size, brief, random);
    const terrain = terrainOf(layout, region, last ? TILES.altar : TILES.stairs, random);
    // Caves and lakes can dig away the rock that a small floor's only loop went round.
    if ((region.shape === 'caves' || region.lakes) && !hasLoop(terrain)) continue;

    const { plan, start, key, exit } = layout;
    const { width, height, rooms, strokes } = plan;
    return {
      ...site,
      width,
      height,
      terrain,
      rooms,
      strokes,
      start,
      exits: [{ ...middleOf(exit.room), region: regionsAt(site, seed, depth + 1).at(0) ?? null }],
      locks: [{ ...exit.door, key }],
      setPieces: [],
      ...stock(layout, terrain, site, region),
    };
  }
}

/**
 * Uses the Euler characteristic. For connected ground, the number of cells, minus adjacent pairs, plus 2x2 squares,
 * is one minus the number of loops.
 */
function hasLoop(terrain: Terrain): boolean {
  const open = (x: number, y: number): number => Number(tileAt(terrain, x, y).walkable);
  let sum = 0;
  terrain.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (!open(x, y)) continue;
      const [right, below] = [open(x + 1, y), open(x, y + 1)];
      sum += 1 - right - below + right * below * open(x + 1, y + 1);
    }
  });
  return sum < 1;
}
