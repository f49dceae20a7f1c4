import { existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Fault } from '../core/errors';
import type { ExportedFile } from '../core/game/store';
import { t } from '../core/language';
import { causeOf, readText, writeAtomically } from './files';
import { whileLocked } from './lock';
import { LARGEST_SAVE } from './slot';

/** Writes a file into a folder, named by the time. */
export function writeExport(
  folder: string,
  { name, extension, text }: ExportedFile,
): { name: string; path: string } {
  const time = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
  const pathOf = (number: number): string =>
    join(folder, `${name}-${time}${number > 1 ? `-${number}` : ''}.${extension}`);
  let number = 1;
  try {
    mkdirSync(folder, { recursive: true });
    whileLocked(`${folder}.lock`, () => {
      while (existsSync(pathOf(number))) number++;
      writeAtomically(pathOf(number), text);
    });
  } catch (error) {
    throw new Fault(t`Could not write ${pathOf(number)}: ${causeOf(error)}.`);
  }
  return { name: basename(pathOf(number)), path: pathOf(number) };
}

export function readExport(folder: string, name: string): string {
  const path = join(folder, basename(name));
  try {
    return readText(path, LARGEST_SAVE);
  } catch (error) {
    throw new Fault(t`Cannot read ${path}: ${causeOf(error)}.`);
  }
}
