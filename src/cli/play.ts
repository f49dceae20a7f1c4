import { Argument, type Command, Option } from 'commander';
import { InputError } from '../core/errors';
import type { FlagValues } from '../core/game/flags';
import type { Launch } from '../core/game/launch';
import { opener } from '../core/game/opener';
import { keysInFile } from '../core/input/key-file';
import { parseKeys } from '../core/input/key-string';
import { inEnglish, t } from '../core/language';
import { Headless, HEADLESS_SCREEN } from '../core/scene/headless';
import { openStore, type StoreOptions } from '../storage/store';
import { capabilities } from '../terminal/environment';
import { addExamples } from './help';
import { FULL_ACCESS, readInput } from './input';
import { interact } from './interactive';
import { print, printJson, warn } from './output';

type PlayFlags = FlagValues &
  StoreOptions & {
    readonly load?: boolean;
    readonly ascii?: boolean;
    readonly keys?: string;
    readonly json?: boolean;
  };

/** Makes `command` play a game, with its own flags and those that all games share. */
export function definePlay(command: Command, launch: Launch): void {
  for (const flag of launch.flags) {
    const described = flag.syntax.startsWith('-')
      ? new Option(flag.syntax)
      : new Argument(flag.syntax);
    Object.defineProperty(described, 'description', { get: () => t(flag.help) });
    if (described instanceof Option) command.addOption(described);
    else command.addArgument(described);
  }
  command
    .option('--seed <n>', t`the same seed gives the same game`)
    .option('--load', t`resume the saved game`)
    .option('--slot <name>', t`save to, and load from, a named slot`)
    .option('--ascii', t`draw with ASCII characters only`)
    .option('--keys <string>', t`play these keys with no terminal and print the screen`)
    .option('--json', t`with --keys, print the state instead`)
    .action(() => play(launch, command.optsWithGlobals<PlayFlags>(), command.args[0]));
  addExamples(command, launch.examples);
}

async function play(launch: Launch, flags: PlayFlags, argument?: string): Promise<void> {
  const setup = await launch.read(flags, argument, FULL_ACCESS);
  if (flags.keys === undefined) {
    if (flags.json) throw new InputError(t`--json needs --keys. For the opening state: --keys ""`);
    return interact(flags, opener(launch, setup, flags, openStore(flags, 'terminal')));
  }

  const inputs = parseKeys(
    flags.keys === '-' ? keysInFile(await readInput('-'), warn) : flags.keys,
  );
  const headless = new Headless(warn);
  opener(launch, setup, flags, openStore(flags, 'headless'))(headless.stack);
  const scene = await headless.playAwaiting(inputs);
  if (flags.json) return printJson({ game: launch.game.id, ...inEnglish(() => scene.report()) });
  const { ascii, language } = capabilities(flags.ascii);
  return print(scene.render({ ...HEADLESS_SCREEN, ascii, language }).toText());
}
