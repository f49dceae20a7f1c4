import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../core/errors';
import type { Keepsake } from '../core/store';
import { causeOf, writeAtomically } from './files';

/** Writes a file under records/, named by the time, and returns its path. */
export function keep(folder: string, { name, extension, text }: Keepsake): string {
  const time = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
  const pathOf = (number: number): string =>
    join(folder, 'records', `${name}-${time}${number > 1 ? `-${number}` : ''}.${extension}`);
  let number = 1;
  while (existsSync(pathOf(number))) number++;
  try {
    writeAtomically(pathOf(number), text);
  } catch (error) {
    throw new Fault(`Could not write ${pathOf(number)}: ${causeOf(error)}.`);
  }
  return pathOf(number);
}
