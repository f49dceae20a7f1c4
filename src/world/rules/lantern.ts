import type { Player } from './state';

export const OIL = { first: 600, low: 150, most: 1200 } as const;
/** A shuttered lantern burns a turn's oil in this many. */
export const SHUTTERED_TURNS = 3;
const RADIUS = { full: 7, low: 4 };

export function lanternRadius({ oil, shuttered }: Readonly<Player>): number {
  if (shuttered || oil === 0) return 0;
  return oil > OIL.low ? RADIUS.full : RADIUS.low;
}

export function shines(player: Readonly<Player>): boolean {
  return lanternRadius(player) > 0;
}
