import type { Challenge } from './challenge';
import { Fault, quote } from './errors';
import type { Game, Parts } from './game';
import type { Host } from './host';
import type { Delegate, Scene } from './scene';
import type { Seed } from './seed';

/** A command-line option of a game, such as `--size <WxH>`. */
export interface Flag {
  readonly syntax: string;
  readonly help: string;
}

/** What was given on the command line, by camel-case name: text, or a boolean for a switch. */
export type FlagValues = Readonly<Record<string, string | boolean | undefined>>;

/** The files that a command line can name. `-` is standard input. */
export interface Files {
  exists(name: string): boolean;
  read(name: string): Promise<string>;
  readBytes(name: string): Promise<Buffer>;
}

export interface Setup<P extends Parts> {
  /** The options that were asked for. */
  readonly chosen: Partial<P['options']>;
  readonly preferences: Partial<P['ui']>;
  readonly delegate?: Delegate;
  /** What the player should hear about how their input was read. */
  readonly notes?: readonly string[];
}

/** How `games NAME` sets a game up. */
export interface Launch<P extends Parts = Parts> {
  readonly game: Game<P>;
  readonly flags: readonly Flag[];
  readonly argument?: Flag;
  readonly examples: readonly (readonly [command: string, meaning: string])[];
  read(
    values: FlagValues,
    argument: string | undefined,
    files: Files,
  ): Setup<P> | Promise<Setup<P>>;
  /** Fills in the options that were not asked for, and refuses those that do not go together. */
  complete(chosen: Partial<P['options']>): P['options'];
  /** The scene that the launcher opens. */
  menu(host: Host<P>, options: P['options']): Scene;
  /** Whether the bare command opens the menu, rather than a game. */
  readonly opensAtMenu: boolean;
  readonly challenge?: Challenge<P>;
  daily(seed: Seed): Daily<P>;
}

/** A game's part in the daily challenge. */
export interface Daily<P extends Parts> {
  readonly options: P['options'];
  /** What follows `games NAME --seed N` to play it. */
  readonly args: readonly string[];
  readonly goal: string;
  /** What else `--json` says of it. */
  readonly facts?: object;
}

/** A game's line in the catalog. Its code is loaded only when it is played. */
export interface Listing {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  load(): Launch;
}

export function listingOf(catalog: readonly Listing[], id: string): Listing {
  const listing = catalog.find((candidate) => candidate.id === id);
  if (!listing) throw new Fault(`This version has no game named ${quote(id)}.`);
  return listing;
}

/** Parses a flag's value, if it was given. */
export function given<T>(value: FlagValues[string], parse: (text: string) => T): T | undefined {
  return typeof value === 'string' ? parse(value) : undefined;
}

/** Leaves out what was not given, so that spreading the result overrides nothing else. */
export function onlyGiven<T extends object>(values: T): Partial<T> {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<T>;
}
