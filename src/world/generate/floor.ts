import type { Seed } from '../../core/seed';
import { regionOf } from '../editions/tables';
import type { Options } from '../types';
import { keyedFloor } from './keyed-floor';
import { regionsAt } from './region-choice';
import { setPieceFloor } from './set-piece-floor';
import type { Floor } from './types';

/** Makes the floor of the region that `id` names or, without one, of the first region at that depth. */
export function generateFloor(
  seed: Seed,
  depth: number,
  { rules, size }: Options,
  id: string | null = null,
): Floor {
  const site = { rules, seed, depth, region: id ?? regionsAt({ rules }, seed, depth)[0] };
  const region = regionOf(site);
  return 'bands' in region ? setPieceFloor(site, region) : keyedFloor(site, region, size);
}
