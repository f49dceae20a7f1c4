import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { InputError } from '../core/errors';
import { t } from '../core/language';
import { PACKAGE_ROOT } from '../package-root';

/** What a printed command needs in order to find the same folder, from any directory. */
export function folderArguments(asked?: string): string[] {
  return asked === undefined ? [] : ['--save-dir', resolve(asked)];
}

/** The folder for saves and scores: the one asked for, else a checkout's, else the user's. */
export function saveFolder(asked?: string): string {
  if (asked === '') throw new InputError(t`The save folder is empty text. Name a folder.`);
  const chosen = asked ?? process.env.GAMES_SAVE_DIR;
  if (chosen) return resolve(chosen);
  // saves/ is never packed, so only a checkout has it.
  const checkout = join(PACKAGE_ROOT, 'saves');
  return existsSync(checkout) ? checkout : envPaths('games', { suffix: '' }).data;
}
