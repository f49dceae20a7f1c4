import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { t } from '../core/language';
import { launch } from '../gomoku/study-launch';
import { MEBIBYTE } from '../storage/files';
import { FILES } from './input';
import { warn } from './output';
import { definePlay } from './play';

/** A file of this size takes a second or more to read. */
const LARGE_FILE = 4 * MEBIBYTE;

export function define(gomoku: Command): void {
  const command = gomoku
    .command('study')
    .description(t`Analyse a position, a record or a collection on a board`);
  definePlay(command, launch);
  command.hook('preAction', () => {
    const [file] = command.args;
    if (process.stderr.isTTY && file && FILES.exists(file) && statSync(file).size > LARGE_FILE)
      warn(t`Reading the collection...`);
  });
}
