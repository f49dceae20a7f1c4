import type { Command } from 'commander';
import { InputError } from '../core/errors';
import { t } from '../core/language';
import { launch } from '../gomoku/training/launch';
import { definePlay } from './play';

export function define(gomoku: Command): void {
  const command = gomoku.command('train').description(t`Solve puzzles that follow your rating`);
  definePlay(command, launch);
  command.hook('preAction', () => refuseGameFlags(gomoku, command));
}

/** A flag before `train` goes to `gomoku`. Those that both have mean the same, and the rest would be lost. */
function refuseGameFlags(gomoku: Command, train: Command): void {
  const stray = gomoku.options.find(
    (option) =>
      gomoku.getOptionValue(option.attributeName()) !== undefined &&
      train.options.every(({ long }) => long !== option.long),
  );
  if (stray) throw new InputError(t`Training has no ${stray.long ?? stray.flags}. Leave it out.`);
}
