import type { Seed } from '../seed';
import type { Access } from '../access';
import type { Flag, FlagValues } from './flags';
import type { Progress, Types } from './game';
import type { Delegate, Host, Playable } from './host';

/** What a game's flags ask for. */
export interface Setup<P extends Types> {
  /** The options that were asked for. */
  readonly chosen: Partial<P['options']>;
  readonly preferences?: Partial<P['ui']>;
  readonly delegate?: Delegate<P>;
  /** Whether to open the menu, rather than a game. */
  readonly atMenu?: boolean;
  /** A screen of the game's own to open, rather than a game. */
  readonly scene?: P['scene'];
  /** Whether the game was opened from a record. Until a move is made in it, it displaces no saved game. */
  readonly looking?: boolean;
  /** With `--load`, refuses a saved game that contradicts a flag which is not simply one of its options. */
  checkSaved?(this: void, saved: P['options']): void;
  /** What the player should hear about how their input was read. */
  readonly notes?: readonly string[];
}

/** How `games NAME` sets a game up. */
export interface Launch<P extends Types = Types> extends Playable<P> {
  readonly flags: readonly Flag[];
  readonly examples: readonly (readonly [command: string, meaning: string])[];
  read(
    values: FlagValues,
    argument: string | undefined,
    access: Access,
  ): Setup<P> | Promise<Setup<P>>;
  /** Fills in the options that were not asked for, and refuses those that do not go together. */
  complete(chosen: Partial<P['options']>): P['options'];
}

/** The launch of a game that has a line in the launcher. */
export interface MainLaunch<P extends Types = Types> extends Launch<P> {
  /** `day` is as in 2026-12-25. A day's challenge must never change, so its rules are those that were newest then. */
  daily(seed: Seed, day: string): Daily<P>;
  /** Does what its listing's `followUp` offers after a finished game. */
  followUp?(host: Host<P>, finished: Progress<P>): void;
}

/** A game's part in the daily challenges. */
export interface Daily<P extends Types> {
  readonly options: P['options'];
  /** What follows `games NAME --seed N` to play it. */
  readonly args: readonly string[];
  readonly goal: string;
  /** What else `--json` says of it. */
  readonly facts?: object;
}
