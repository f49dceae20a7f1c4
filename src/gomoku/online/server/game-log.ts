import { Fault, orFault } from '../../../core/errors';
import { sentences, t } from '../../../core/language';
import type { Journal } from '../../../storage/journal';
import { FORMAT, type JournalEntry, type JournalEvent } from './stored';

/** The journal is rewritten once this many lines have been appended. */
const MOST_APPENDED_LINES = 200_000;
const RETRY_MS = 5000;
/** The header is padded, so that its count can grow in place. */
const HEADER_WIDTH = 32;

/** Keeps the games, ratings and events on disk, by appending a line for each change. A full disk does not stop play. */
export class GameLog {
  /** What the header counts. Undefined until this log has written a header of its own. */
  private lines: number | undefined;
  private appended = 0;
  /** Set while the file is out of date, because a write has failed. */
  private retry: NodeJS.Timeout | undefined;
  private mustCopy = false;

  constructor(
    private readonly journal: Journal,
    /** Everything that the server must keep, as it is now. */
    private readonly snapshot: () => JournalEntry[],
    private readonly warn: (text: string) => void,
  ) {}

  /** Replaces the journal that was recovered. A damaged one is not touched until a copy of it is safe. */
  start(damage: string | undefined): void {
    if (damage !== undefined) this.warn(damage);
    this.mustCopy = damage !== undefined;
    this.rewrite();
  }

  /** The snapshot must already include the event. */
  add(event: JournalEvent): void {
    if (!this.retry) {
      if (++this.appended > MOST_APPENDED_LINES) return this.rewrite();
      const mustFlush = 'result' in event ? event.result.rated : 'tournament' in event;
      this.attempt(() => this.journal.append(JSON.stringify(event), mustFlush));
    }
    this.countLine();
  }

  close(): void {
    if (this.retry) this.rewrite();
    if (this.retry)
      this.warn(
        t`${this.journal.path} still cannot be written. What was played since the first failure is lost.`,
      );
    clearTimeout(this.retry);
    this.journal.close();
  }

  /** A line that could not be written is counted too, so that the next server can say that it is missing. */
  private countLine(): void {
    if (this.lines === undefined) return;
    const header = headerFor(++this.lines);
    this.attempt(() => this.journal.overwriteStart(header));
  }

  private rewrite(): void {
    const wasFailing = this.retry !== undefined;
    const written = this.attempt(() => {
      if (this.mustCopy) this.warn(t`The damaged file is kept as ${this.journal.copyAsDamaged()}.`);
      this.mustCopy = false;
      const lines = this.snapshot().map((entry) => JSON.stringify(entry));
      this.journal.rewrite([headerFor(lines.length), ...lines]);
      this.lines = lines.length;
    });
    if (!written) return void this.retry?.refresh();
    clearTimeout(this.retry);
    this.retry = undefined;
    this.appended = 0;
    if (wasFailing)
      this.warn(t`${this.journal.path} is up to date again, and nothing was lost meanwhile.`);
  }

  /** Returns false if the write fails. The first failure is reported, and schedules a rewrite. */
  private attempt(write: () => void): boolean {
    const failure = orFault(write);
    if (!(failure instanceof Fault)) return true;
    if (!this.retry) {
      this.warn(sentences(failure.message, t`Play goes on, but may not survive a restart.`));
      this.retry = setTimeout(() => this.rewrite(), RETRY_MS);
    }
    return false;
  }
}

function headerFor(lines: number): string {
  return JSON.stringify({ format: FORMAT, lines }).padEnd(HEADER_WIDTH);
}
