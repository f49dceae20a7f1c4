import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Fault } from '../core/errors';
import { beats, type Bests, type Result, type ScoreBook } from '../core/store';
import { causeOf, MEBIBYTE, readTextIfAny } from './files';

const LARGEST_FILE = 64 * MEBIBYTE;

const entrySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    game: v.string(),
    category: v.string(),
    score: v.number(),
    better: v.picklist(['higher', 'lower']),
    helped: v.optional(v.boolean()),
  }),
);

/** One line of JSON a finished game. Only appending lets two copies of games finish at once. */
export class ScoreFile implements ScoreBook {
  private readonly path: string;

  constructor(private readonly folder: string) {
    this.path = join(folder, 'scores.jsonl');
  }

  bests(game: string): Bests {
    const bests = new Map<string, Result>();
    for (const line of this.lines()) {
      // A line torn by a crash costs that one score.
      const { success, output } = v.safeParse(entrySchema, line);
      if (success && output.game === game && beats(output, bests.get(output.category))) {
        bests.set(output.category, output);
      }
    }
    return bests;
  }

  record(game: string, seed: string, result: Result): void {
    const entry = { game, ...result, seed, at: new Date().toISOString() };
    try {
      mkdirSync(this.folder, { recursive: true });
      const torn = this.lines().at(-1) !== '';
      appendFileSync(this.path, `${torn ? '\n' : ''}${JSON.stringify(entry)}\n`);
    } catch (error) {
      throw new Fault(`Could not add the score to ${this.path}: ${causeOf(error)}.`);
    }
  }

  /** Unreadable scores must not keep anyone from playing; recording the next one reports them. */
  private lines(): string[] {
    try {
      return (readTextIfAny(this.path, LARGEST_FILE) ?? '').split('\n');
    } catch {
      return [''];
    }
  }
}
