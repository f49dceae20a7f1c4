/** How a finished game went. Results of one category can be compared. */
export interface Result {
  readonly category: string;
  readonly score: number;
  readonly better: 'higher' | 'lower';
  /** A result reached with hints ranks below any reached without. */
  readonly helped?: boolean;
}

/** The best result so far in each category. */
export type Bests = ReadonlyMap<string, Result>;

export function beats(result: Result, best: Result | undefined): boolean {
  if (best === undefined) return true;
  if (!result.helped !== !best.helped) return !result.helped;
  return result.better === 'higher' ? result.score > best.score : result.score < best.score;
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
}

export interface ScoreBook {
  bests(game: string): Bests;
  record(game: string, seed: string, result: Result): void;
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
  readonly scores: ScoreBook;
  /** Returns where the file went. */
  keep(keepsake: Keepsake): string;
  journal(name: string): Journal;
  identity(): string;
  playerName(): string;
}

/** For play without a terminal, which neither reads nor sets records. */
export const NO_SCORES: ScoreBook = { bests: () => new Map(), record: () => {} };
