import { Command } from 'commander';
import { version } from '../../package.json';
import { CATALOG } from '../catalog';
import { message, t } from '../core/language';
import { loadLauncher, loadSubcommands, subcommandNames, TOOLS } from './commands';
import { addExamples, translateHelp } from './help';
import { interact, type ScreenFlags } from './interactive';
import { refuseIgnoredOuterFlags } from './outer-flags';
import { definePlay } from './play';

/** Builds the command tree, loading only the commands that `args` may call. */
export function createProgram(args: readonly string[]): Command {
  const program = translateHelp(new Command('games'))
    .description(t`Small games, made for the terminal. With no command, opens the launcher.`)
    .version(version, '-V, --version', t`output the version number`)
    .option('--ascii', t`draw with ASCII characters only`)
    .option('--slot <name>', t`save to, and load from, a named slot`)
    .helpCommand('help [command]', t`display help for command`)
    .enablePositionalOptions()
    .hook('preAction', (_, called) => refuseIgnoredOuterFlags(called))
    .exitOverride();

  // After a game's name, another command's is only a value, as in `games world --slot daily`. The world's bundle has no other.
  const named = CATALOG.find(({ id }) => id === args[0]);
  for (const listing of named ? [named] : CATALOG) {
    const command = program.command(listing.id).description(t(listing.blurb));
    if (!args.includes(listing.id)) continue;
    definePlay(command, listing.load());
    defineSubcommands(command, args);
  }
  for (const { name, summary, load } of named ? [] : TOOLS) {
    const command = program.command(name).description(t(summary));
    if (args.includes(name)) load().define(command);
  }

  program.action(() => openLauncher(program));
  addExamples(program, [
    ['games world --expedition', message`set out on the roguelike`],
    ['games world --seed 123', message`explore the world that seed 123 makes`],
    ['games memory --mode simon', message`play Simon`],
    ['games daily', message`play today's challenges`],
    ['games replay n123swasd:q', message`play without a terminal, and save`],
  ]);
  finish(program);
  return program;
}

function defineSubcommands(game: Command, args: readonly string[]): void {
  loadSubcommands(game.name(), args).forEach((subcommands) => subcommands.define(game));
  // The rest are there by name alone, to be suggested for a mistyped one.
  for (const name of subcommandNames(game.name())) {
    if (!game.commands.some((command) => command.name() === name)) game.command(name);
  }
}

function openLauncher(program: Command): void {
  const flags = program.opts<ScreenFlags>();
  const { Launcher } = loadLauncher();
  interact(flags, (stack, store) => stack.setHome(new Launcher(stack, store, CATALOG)));
}

/** Gives every command what it must have in common with the rest. */
function finish(command: Command): void {
  command
    .option('--save-dir <dir>', t`the folder for saves and scores`)
    .option('--language <code>', t`the language of what is shown, such as en or zh`)
    .option('--player <name>', t`whose saves and scores to use`);
  if (command.commands.length > 0 && command.registeredArguments.length === 0) {
    // commander suggests a command only where there is no action to take the stray word.
    command.allowExcessArguments().hook('preAction', (parent, called) => {
      if (parent === called && called.args.length > 0) (called as Suggesting).unknownCommand();
    });
  }
  command.commands.forEach(finish);
}

type Suggesting = Command & { unknownCommand(): never };
