import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../core/errors';
import { causeOf, errorCode, readTextIfAny } from './files';

/** A random secret, made on first use, by which a server knows a returning player. */
export function identity(folder: string): string {
  const path = join(folder, 'identity');
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, `${crypto.randomUUID()}\n`, { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') {
      throw new Fault(
        `Cannot write ${path}: ${causeOf(error)}. Choose another folder with --save-dir.`,
      );
    }
  }
  const secret = readTextIfAny(path, 1000)?.trim();
  if (!secret) throw new Fault(`${path} is empty. Delete it, and a new one will be made.`);
  return secret;
}
