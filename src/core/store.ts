import type { Settings } from './settings';

/** How a finished game went. Results of one category can be compared. */
export interface Result {
  readonly category: string;
  readonly score: number;
  readonly better: 'higher' | 'lower';
  /** A result reached with hints ranks below any reached without. */
  readonly helped?: boolean;
  /** The outcome in a few words, such as "31 moves". */
  readonly words: string;
  /** The category as players know it, if that differs. */
  readonly title?: string;
  /** Out of 100, for a game whose scores cannot be compared from one category to the next. */
  readonly merit?: number;
}

/** A result as it is kept. */
export interface Score extends Result {
  readonly game: string;
  readonly seed: string;
  /** When the game ended, in ISO 8601. */
  readonly at: string;
  /** The name of the keepsake that holds the whole game. */
  readonly run?: string;
}

/** The best result so far in each category. */
export type Bests = ReadonlyMap<string, Result>;

export function beats(result: Result, best: Result | undefined): boolean {
  if (best === undefined) return true;
  if (!result.helped !== !best.helped) return !result.helped;
  return result.better === 'higher' ? result.score > best.score : result.score < best.score;
}

export function bestsAmong<R extends Result>(results: readonly R[]): Map<string, R> {
  const bests = new Map<string, R>();
  for (const result of results)
    if (beats(result, bests.get(result.category))) bests.set(result.category, result);
  return bests;
}

/** One game's hold on a save slot. */
export interface SaveFile {
  /** Names the file in messages. */
  readonly path: string;
  read(): string | undefined;
  /**
   * Replaces what this holder last read or wrote. Anything else found in the slot is kept unless
   * it is `spent`, and the result then tells the player where things went.
   */
  write(text: string, spent: (found: string) => boolean): string | undefined;
  remove(): void;
}

export interface ScoreBook {
  /** Oldest first. */
  all(): Score[];
  record(score: Omit<Score, 'at'>): void;
}

export interface SlotInfo {
  readonly game: string;
  /** Null for a game's usual slot. */
  readonly slot: string | null;
  /** In ISO 8601. */
  readonly modified: string;
}

/** A file for the player to keep, such as the record of a game. */
export interface Keepsake {
  readonly name: string;
  readonly extension: string;
  readonly text: string;
}

/** A file of lines that outlives a crash. */
export interface Journal {
  readonly path: string;
  read(): string[];
  append(line: string): void;
  rewrite(lines: readonly string[]): void;
  close(): void;
}

/** Where saves and scores live. */
export interface Store {
  saveFile(game: string): SaveFile;
  inSlot(name: string | null): Store;
  slots(): SlotInfo[];
  readonly scores: ScoreBook;
  keep(keepsake: Keepsake): { readonly name: string; readonly path: string };
  readKept(name: string): string;
  settings(): Settings;
  changeSettings(changes: Partial<Settings>): void;
  journal(name: string): Journal;
  identity(): string;
  playerName(): string;
}

/** For play without a terminal, which neither reads nor sets records. */
export const NO_SCORES: ScoreBook = { all: () => [], record: () => {} };
