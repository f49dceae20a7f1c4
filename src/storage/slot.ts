import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { commandLine } from '../core/command-line';
import { Fault } from '../core/errors';
import type { SaveFile } from '../core/game/store';
import { t } from '../core/language';
import { BackgroundWrite } from './background-write';
import {
  causeOf,
  MEBIBYTE,
  readDamagedTextIfAny,
  readTextIfAny,
  retryWhileBusy,
  writeAtomically,
} from './files';
import { whileLocked } from './lock';
import type { PlayerFolder } from './player-folder';
import { isRunning } from './processes';
import { slotFileName, slotLockPath, spareSlot } from './slot-names';

export const LARGEST_SAVE = 64 * MEBIBYTE;

/** A save file that never destroys a game other than the one that it was opened for. */
export class Slot implements SaveFile {
  /** What was last read or written through this object, and so may be replaced. */
  private known: string | undefined;
  /** Says where a save was moved. It waits here until a write succeeds, and is then given to the player. */
  private pendingWarning: string | undefined;
  private background: BackgroundWrite | undefined;
  /** Whether the last write succeeded, so that there is nothing to tell the player, and the next may be in the background. */
  private isSettled = false;

  constructor(
    private readonly folder: PlayerFolder,
    private readonly game: string,
    private name?: string,
    /** What a command that loads from this player's folder must end with. */
    private readonly loadArguments: readonly string[] = [],
  ) {}

  get path(): string {
    return this.folder.locate(this.fileName) ?? this.pathOf(this.name);
  }

  read(): string | undefined {
    const path = this.folder.locate(this.fileName);
    try {
      return (this.known = path && readTextIfAny(path, LARGEST_SAVE));
    } catch (error) {
      throw new Fault(
        t`Cannot read the save ${this.path}: ${causeOf(error)}. Check the file, or choose another with --slot or --save-dir.`,
      );
    }
  }

  write(text: string, mayReplace: (found: string) => boolean): string | undefined {
    this.isSettled = false;
    try {
      this.stopBackground();
      this.folder.prepareToWrite(this.fileName);
      whileLocked(slotLockPath(this.folder.path, this.game), () => this.replace(text, mayReplace));
    } catch (error) {
      throw new Fault(
        t`Could not save to ${this.path}: ${causeOf(error)}. Any earlier save is unharmed. Make room or mend the folder.`,
      );
    }
    const warning = this.pendingWarning;
    this.known = text;
    this.pendingWarning = undefined;
    this.isSettled = true;
    return warning;
  }

  /**
   * Does what `SaveFile.autosave` describes. It takes no lock, so it is for a player who is known to have one session.
   * If it fails, or finds another save in the slot, it leaves the next write to `write`, which deals with both.
   */
  writeInBackground(text: string, written: () => void): boolean {
    if (!this.isSettled || this.known === undefined) return false;
    this.background ??= new BackgroundWrite(
      this.pathOf(this.name),
      text,
      this.known,
      (isWritten) => {
        this.background = undefined;
        this.isSettled = isWritten;
        if (!isWritten) return;
        this.known = text;
        written();
      },
    );
    return true;
  }

  remove(): void {
    const path = this.folder.locate(this.fileName);
    try {
      this.stopBackground();
      if (path !== undefined) retryWhileBusy(() => rmSync(path, { force: true }));
    } catch (error) {
      throw new Fault(t`Could not delete ${this.path}: ${causeOf(error)}.`);
    }
  }

  private get fileName(): string {
    return slotFileName(this.game, this.name);
  }

  private stopBackground(): void {
    const { background } = this;
    if (!background) return;
    background.cancel();
    if (readDamagedTextIfAny(this.pathOf(this.name), LARGEST_SAVE) === background.text)
      this.known = background.text;
    this.background = undefined;
  }

  private replace(text: string, mayReplace: (found: string) => boolean): void {
    const found = readDamagedTextIfAny(this.pathOf(this.name), LARGEST_SAVE);
    if (found !== undefined && found !== this.known && found !== text) {
      if (this.known !== undefined) this.moveToSpareSlot();
      else if (!mayReplace(found)) this.keepInSpareSlot(found);
    }
    writeAtomically(this.pathOf(this.name), text);
    this.sweepDrafts();
  }

  /** A process that was killed while saving leaves its draft behind. */
  private sweepDrafts(): void {
    for (const file of readdirSync(this.folder.path)) {
      const [, game, pid] = /^([\w-]+)\.(?:.*\.)?json\.(\d+)\.tmp$/.exec(file) ?? [];
      if (game === this.game && !isRunning(Number(pid)))
        rmSync(join(this.folder.path, file), { force: true });
    }
  }

  /** Another running copy has taken the slot, so this game moves to one of its own. */
  private moveToSpareSlot(): void {
    this.name = spareSlot(this.folder.path, this.game);
    this.pendingWarning = t`Another copy of games is using this slot, so this game is saved apart: ${this.command(this.name)}`;
  }

  private keepInSpareSlot(found: string): void {
    const name = spareSlot(this.folder.path, this.game);
    writeAtomically(this.pathOf(name), readFileSync(this.pathOf(this.name)));
    this.known = found;
    this.pendingWarning = t`The earlier save is kept: ${this.command(name)}`;
  }

  private command(name: string): string {
    // A companion's id, such as gomoku-study, spells its command.
    return commandLine([
      'games',
      ...this.game.split('-'),
      '--load',
      '--slot',
      name,
      ...this.loadArguments,
    ]);
  }

  private pathOf(name: string | undefined): string {
    return join(this.folder.path, slotFileName(this.game, name));
  }
}
