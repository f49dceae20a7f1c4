import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../core/errors';
import { t } from '../core/language';
import { causeOf, readTextIfAny, writeAtomically } from './files';
import { whileLocked } from './lock';

const LARGEST_FILE = 1000;
const OWNER_ONLY = 0o600;

/** A random secret, made on first use, by which a server knows a returning player. An empty file counts as none. */
export function identity(folder: string): string {
  const path = join(folder, 'identity');
  const kept = (): string | undefined => readTextIfAny(path, LARGEST_FILE)?.trim();
  const made = (): string => {
    const secret = crypto.randomUUID();
    writeAtomically(path, `${secret}\n`, OWNER_ONLY);
    return secret;
  };
  try {
    mkdirSync(folder, { recursive: true });
    return kept() || whileLocked(`${path}.lock`, () => kept() || made());
  } catch (error) {
    throw new Fault(
      t`Cannot use ${path}: ${causeOf(error)}. Make room or mend the folder, or choose another with --save-dir.`,
    );
  }
}
