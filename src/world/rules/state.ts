import type { Direction, Point, Size } from '../../core/geometry';
import type { Seed } from '../../core/seed';
import type { Terrain } from '../content/terrain';

/** Rises with every change to the outcome of a key string. */
export const RULES = 1;

export const STATUSES = ['playing', 'won', 'dead'] as const;

/** What the rules report. The view finds the words. */
export const EVENTS = ['arrived', 'found-key', 'door-is-locked', 'unlocked-door'] as const;
export type WorldEvent = (typeof EVENTS)[number];

export interface Player extends Point {
  readonly hp: number;
  readonly keys: number;
}

export interface State extends Size {
  readonly seed: Seed;
  readonly depth: number;
  readonly turn: number;
  readonly status: (typeof STATUSES)[number];
  readonly terrain: Terrain;
  /** Each cell as the player last saw it, and nothing where they never have. */
  readonly remembered: Terrain;
  readonly player: Player;
  /** Where keys lie. */
  readonly keys: readonly Point[];
  /** What the last move caused. */
  readonly events: readonly WorldEvent[];
}

export type Move = Direction;
