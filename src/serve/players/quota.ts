import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../core/errors';
import { t } from '../../core/language';
import { MEBIBYTE } from '../../storage/files';
import { guarded } from '../folder';

/** Even the smallest file takes a block of the disk. */
const BLOCK_BYTES = 4096;

const onDisk = (bytes: number): number => Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;

/** A write was refused by a player's limit, and not by the disk. */
export class OverQuota extends Fault {}

export interface Allowance {
  readonly bytes: number;
  readonly fileBytes: number;
  /** The weekly run is kept whatever else there is. A player whose run could not be saved could play it over again. */
  isAlwaysKept(text: string): boolean;
}

/** Limits the disk that one player's files take. */
export class Quota {
  /** Most writes replace a file, so this is an upper bound. The files are measured only when it passes the limit. */
  private estimate = Infinity;

  /** `elsewhere` gives the sizes of what the player has outside their folder. */
  constructor(
    private readonly allowance: Allowance,
    private readonly folder: string,
    private readonly elsewhere: () => number[],
  ) {}

  /** Throws unless there is room for `text`. It takes the place of the file `replaced`, if there is one. */
  spend(text: string, replaced?: string): void {
    const bytes = onDisk(Buffer.byteLength(text));
    const { bytes: limit, fileBytes } = this.allowance;
    this.estimate += bytes;
    if ((this.estimate <= limit && bytes <= fileBytes) || this.allowance.isAlwaysKept(text)) return;
    if (bytes > fileBytes)
      throw new OverQuota(
        t`This server keeps no file of more than ${Math.ceil(fileBytes / MEBIBYTE)} MB.`,
      );
    const growth = bytes - (replaced === undefined ? 0 : sizeOf(replaced));
    this.estimate = this.measure() + growth;
    if (this.estimate > limit && growth > 0)
      throw new OverQuota(
        t`Your files fill your ${Math.ceil(limit / MEBIBYTE)} MB on this server. Delete some under Saves, or under Account.`,
      );
  }

  private measure(): number {
    const { folder } = this;
    const files = guarded(folder, () => readdirSync(folder, { recursive: true, encoding: 'utf8' }));
    return [
      ...files.map((file) => sizeOf(join(folder, file))),
      ...this.elsewhere().map(onDisk),
    ].reduce((sum, bytes) => sum + bytes, 0);
  }
}

function sizeOf(path: string): number {
  return onDisk(guarded(path, () => statSync(path, { throwIfNoEntry: false })?.size ?? 0));
}
