import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ScoreLine } from '../../core/game/score';
import { playerKey } from '../../core/player';
import { parseScoreLine } from '../../storage/score-line';
import { guarded } from '../folder';

/** The score file in memory. Every game that starts needs its player's bests, so only new lines are ever read. */
export class ScoreIndex {
  private readonly path: string;
  private read = { inode: 0, bytes: 0 };
  private readonly byPlayer = new Map<string, ScoreLine[]>();
  private readonly bytesByPlayer = new Map<string, number>();
  private readonly byRun = new Map<string, ScoreLine>();

  constructor(saveFolder: string) {
    this.path = join(saveFolder, 'scores.jsonl');
  }

  /** Each player's scores, oldest first. */
  of(players: readonly string[]): ScoreLine[] {
    this.refresh();
    return players.flatMap((player) => this.byPlayer.get(playerKey(player)) ?? []);
  }

  /** How much of the file is this player's. */
  bytesOf(player: string): number {
    this.refresh();
    return this.bytesByPlayer.get(playerKey(player)) ?? 0;
  }

  withRun(run: string): ScoreLine | undefined {
    this.refresh();
    return this.byRun.get(run);
  }

  private refresh(): void {
    guarded(this.path, () => {
      const { ino = 0, size = 0 } = statSync(this.path, { throwIfNoEntry: false }) ?? {};
      // The operator may have edited the file.
      if (ino !== this.read.inode || size < this.read.bytes) {
        this.byPlayer.clear();
        this.bytesByPlayer.clear();
        this.byRun.clear();
        this.read = { inode: ino, bytes: 0 };
      }
      if (size === this.read.bytes) return;
      const added = this.bytesFrom(this.read.bytes, size);
      const whole = added.subarray(0, added.lastIndexOf('\n') + 1);
      this.read.bytes += whole.length;
      for (const line of whole.toString().split('\n')) this.add(line);
    });
  }

  private add(line: string): void {
    const score = parseScoreLine(line.trim());
    if (!score) return;
    const key = playerKey(score.player);
    const own = this.byPlayer.get(key) ?? [];
    own.push(score);
    this.byPlayer.set(key, own);
    this.bytesByPlayer.set(key, (this.bytesByPlayer.get(key) ?? 0) + Buffer.byteLength(line) + 1);
    if (score.run !== undefined) this.byRun.set(score.run, score);
  }

  private bytesFrom(start: number, end: number): Buffer {
    const bytes = Buffer.alloc(end - start);
    const file = openSync(this.path, 'r');
    try {
      return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
    } finally {
      closeSync(file);
    }
  }
}
