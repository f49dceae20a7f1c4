import { isUtf8 } from 'node:buffer';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, orFault } from '../core/errors';
import type { ScoreLine } from '../core/game/score';
import type { FinalSave, NewScore, ScoreBook } from '../core/game/store';
import { sentences, t } from '../core/language';
import { DEFAULT_PLAYER } from '../core/player';
import { causeOf, MEBIBYTE, notUtf8, readBytesIfAny, retryWhileBusy } from './files';
import { PendingScores } from './pending-scores';
import { parseScoreLine } from './score-line';

const LARGEST_FILE = 64 * MEBIBYTE;
/** How every line starts in a file that was saved as UTF-16. Lines of UTF-8 must not be added to such a file. */
const UTF_16_LINE = '{\0"';

/** A line of JSON for each finished game. It is only appended to, so two games can finish at once. */
export class ScoreFile implements ScoreBook {
  private readonly path: string;
  private readonly pending: PendingScores;

  constructor(
    private readonly folder: string,
    private readonly player = DEFAULT_PLAYER,
  ) {
    this.path = join(folder, 'scores.jsonl');
    this.pending = new PendingScores(folder);
  }

  all(warn?: (text: string) => void): ScoreLine[] {
    const failure = orFault(() => this.addPending());
    try {
      const bytes = this.bytes();
      const lines = linesIn(bytes);
      const { scores, unread } = parseLines(lines, isUtf8(bytes));
      if (scores.length === 0 && bytes.includes(UTF_16_LINE)) throw notUtf8();
      if (unread.length > 0) warn?.(this.damageWords(unread, bytes));
      const waiting = failure ? this.pending.lines().filter((line) => !lines.includes(line)) : [];
      return scores.concat(parseLines(waiting, true).scores);
    } catch (error) {
      if (error instanceof Fault) throw error;
      throw new Fault(t`Cannot read the scores in ${this.path}: ${causeOf(error)}.`);
    }
  }

  now(): string {
    return new Date().toISOString();
  }

  record(score: NewScore): void {
    const line = this.lineOf(score);
    // Only a score that brings its own time can be a second attempt to add the same line.
    this.orFailToAdd(() => this.append([line], score.at !== undefined));
  }

  recordWithSave(scores: readonly NewScore[], save: FinalSave): void {
    const lines = scores.map((score) => this.lineOf(score));
    this.orFailToAdd(() => this.pending.keepWith(lines, save));
  }

  addPending(): void {
    const add = (): void => this.pending.drain((lines) => this.append(lines, true));
    this.orFailToAdd(add, () => t`It is kept apart, and will be added once that is possible.`);
  }

  private lineOf({
    game,
    player = this.player,
    rules = 1,
    at = this.now(),
    ...rest
  }: NewScore): string {
    return JSON.stringify({ game, player, rules, ...rest, at });
  }

  private append(lines: readonly string[], mayBeThere: boolean): void {
    const bytes = this.bytes();
    if (bytes.includes(UTF_16_LINE)) throw notUtf8();
    const missing = lines.filter((line) => !(mayBeThere && bytes.includes(line)));
    if (missing.length === 0) return;
    const text = Buffer.from(missing.map((line) => `${line}\n`).join(''));
    // A full disk may have cut an earlier attempt short. That line is completed, and any other is left as it is.
    const torn = bytes.subarray(bytes.lastIndexOf('\n') + 1);
    const added = text.subarray(0, torn.length).equals(torn)
      ? text.subarray(torn.length)
      : Buffer.concat([Buffer.from('\n'), text]);
    mkdirSync(this.folder, { recursive: true });
    retryWhileBusy(() => appendFileSync(this.path, added, { flush: true }));
  }

  private orFailToAdd(work: () => void, reassurance?: () => string): void {
    try {
      work();
    } catch (error) {
      if (error instanceof Fault) throw error;
      throw new Fault(
        sentences(t`Could not add the score to ${this.path}: ${causeOf(error)}.`, reassurance?.()),
      );
    }
  }

  private bytes(): Buffer {
    return readBytesIfAny(this.path, LARGEST_FILE) ?? Buffer.alloc(0);
  }

  private damageWords(unread: readonly number[], bytes: Buffer): string {
    return sentences(
      unread.length === 1
        ? t`Line ${unread[0]} of ${this.path} cannot be read as a score, and is left out.`
        : t`${unread.length} lines of ${this.path}, from line ${unread[0]} on, cannot be read as scores, and are left out.`,
      isUtf8(bytes) && !bytes.includes(UTF_16_LINE)
        ? t`Mend or delete what is damaged.`
        : t`Not all of the file is UTF-8 text.`,
    );
  }
}

function linesIn(bytes: Buffer): string[] {
  return bytes
    .toString()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
}

/** `unread` has the numbers of the lines that are neither blank nor scores. */
function parseLines(
  lines: readonly string[],
  isIntact: boolean,
): { scores: ScoreLine[]; unread: number[] } {
  const [scores, unread]: [ScoreLine[], number[]] = [[], []];
  lines.forEach((line, index) => {
    if (line === '') return;
    // A name whose letters were lost in decoding would count as another player's.
    const score = isIntact || !line.includes('\ufffd') ? parseScoreLine(line) : undefined;
    if (score) scores.push(score);
    else unread.push(index + 1);
  });
  return { scores, unread };
}
