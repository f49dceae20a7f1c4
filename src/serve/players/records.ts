import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { addLines, type Document } from '../../core/game/document';
import type { ExportedFile, Store } from '../../core/game/store';
import { guarded } from '../folder';

export interface RecordEntry {
  readonly name: string;
  readonly bytes: number;
}

/** One visitor's records and morgue files. They lie among everyone's in records/, so a list says which are theirs. */
export class Records {
  private readonly list: Document;

  constructor(private readonly store: Store) {
    this.list = store.document('visits/records.txt');
  }

  /** The newest first. */
  get all(): RecordEntry[] {
    return [...(this.list.read() ?? '').matchAll(/^(\S+) (\d+)$/gm)]
      .map(([, name, bytes]) => ({ name, bytes: Number(bytes) }))
      .reverse();
  }

  add(file: ExportedFile): string {
    const { name } = this.store.writeExport(file);
    try {
      addLines(this.list, [`${name} ${Buffer.byteLength(file.text)}`]);
    } catch (error) {
      // Nobody could reach or delete a file that is on no list.
      this.deleteFile(name);
      throw error;
    }
    return name;
  }

  /** Gives nothing for a name that is not on this visitor's list. */
  read(name: string): string | undefined {
    return this.has(name) ? this.store.readExport(name) : undefined;
  }

  remove(name: string): void {
    if (!this.has(name)) return;
    // The list changes first, since a later record of another player's could be given the name of a deleted file.
    this.list.change((text = '') =>
      text
        .split('\n')
        .filter((line) => !line.startsWith(`${name} `))
        .join('\n'),
    );
    this.deleteFile(name);
  }

  private deleteFile(name: string): void {
    const path = join(this.store.folder, 'records', name);
    guarded(path, () => rmSync(path, { force: true }));
  }

  private has(name: string): boolean {
    return this.all.some((entry) => entry.name === name);
  }
}
