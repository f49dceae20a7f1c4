import { constants, copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, InputError, quote } from '../core/errors';
import type { SaveFile } from '../core/store';
import { causeOf, MEBIBYTE, readTextIfAny, writeAtomically } from './files';

export const LARGEST_SAVE = 64 * MEBIBYTE;

/** Slot names become part of a file name, so they hold nothing that a path could use. */
export function parseSlotName(name: string): string {
  if (/^[\w-]{1,40}$/.test(name) || /^[\p{L}\p{M}\p{N}_-]{1,40}$/u.test(name)) return name;
  throw new InputError(
    `${quote(name)} is not a slot name. Use up to 40 letters, digits, - and _, such as run-2.`,
  );
}

/** A save file that never destroys a game other than its holder's. */
export class Slot implements SaveFile {
  /** The contents that are this holder's to replace. */
  private held: string | undefined;
  /** Where a save was moved, until a write succeeds and the player can be told. */
  private untold: string | undefined;

  constructor(
    private readonly folder: string,
    private readonly game: string,
    private name?: string,
  ) {}

  get path(): string {
    return this.pathOf(this.name);
  }

  read(): string | undefined {
    try {
      return (this.held = readTextIfAny(this.path, LARGEST_SAVE));
    } catch (error) {
      throw new Fault(
        `Cannot read the save ${this.path}: ${causeOf(error)}. Check the file, or choose ` +
          'another with --slot or --save-dir.',
      );
    }
  }

  write(text: string, spent: (found: string) => boolean): string | undefined {
    try {
      const found = readTextIfAny(this.path, LARGEST_SAVE);
      if (found !== undefined && found !== this.held && found !== text) {
        if (this.held !== undefined) this.giveWay();
        else if (!spent(found)) this.setAside(found);
      }
      writeAtomically(this.path, text);
    } catch (error) {
      throw new Fault(
        `Could not save to ${this.path}: ${causeOf(error)}. Any earlier save is unharmed. ` +
          'Make room or mend the folder, then save again.',
      );
    }
    const warning = this.untold;
    this.held = text;
    this.untold = undefined;
    return warning;
  }

  /** Another running copy has taken the slot, so this game moves to one of its own. */
  private giveWay(): void {
    this.name = this.spareName();
    this.untold = `Another copy of games is using this slot, so this game is saved apart: ${this.command(this.name)}`;
  }

  private setAside(found: string): void {
    const name = this.spareName();
    copyFileSync(this.path, this.pathOf(name), constants.COPYFILE_EXCL);
    this.held = found;
    this.untold = `The earlier save is kept: ${this.command(name)}`;
  }

  private spareName(): string {
    let number = 1;
    while (existsSync(this.pathOf(`kept-${number}`))) number++;
    return `kept-${number}`;
  }

  private command(name: string): string {
    return `games ${this.game} --load --slot ${name}`;
  }

  private pathOf(name: string | undefined): string {
    return join(
      this.folder,
      name === undefined ? `${this.game}.json` : `${this.game}.${name}.json`,
    );
  }
}
