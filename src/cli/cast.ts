import { createWriteStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Fault, InputError } from '../core/errors';
import { t } from '../core/language';
import { causeOf } from '../storage/files';
import { castLines } from '../suite/cast';
import type { Run } from '../suite/runs';
import { print } from './output';

/** Writes to a file, or to standard output for `-`. Only a `.cast` file is ever replaced. */
export async function writeCast(path: string, run: Run, ascii: boolean): Promise<void> {
  if (path === '-') {
    for (const line of castLines(run, ascii)) await print(line);
    return;
  }
  try {
    if (!/\.cast$/i.test(path) && statSync(path, { throwIfNoEntry: false })?.size) {
      throw new InputError(
        t`${path} exists, and is not named as a recording is. Choose a new name, or one that ends in .cast.`,
      );
    }
    await pipeline(function* () {
      for (const line of castLines(run, ascii)) yield `${line}\n`;
    }, createWriteStream(path));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new Fault(t`Could not write ${path}: ${causeOf(error)}.`);
  }
}
