// What a visitor can ask for, after `ssh HOST` or in a link. Anything that is not listed here is refused.
import { Command, CommanderError } from 'commander';
import { CATALOG } from '../../catalog';
import { NO_ACCESS } from '../../core/access';
import { InputError, quote } from '../../core/errors';
import { type FlagValues, given } from '../../core/game/flags';
import { type Saveable, saveablesOf } from '../../core/game/listing';
import { opener } from '../../core/game/opener';
import { t } from '../../core/language';
import { DailyMenu } from '../../suite/daily-menu';
import { today } from '../../suite/daily';
import { PlaybackScene } from '../../suite/playback';
import { parseSize } from '../../world/rules/options';
import type { Limits } from '../limits';
import { BoardsScene } from '../scenes/boards';
import type { Player, Visitor } from '../scenes/visitor';
import { LiveGamesScene, WatchScene } from '../scenes/watch';
import { WeeklyMenu } from '../scenes/weekly';
import { WEEKLY_SLOT } from '../together/weekly';

export type Destination =
  /** Wherever the player last was, after any code has said who they are. */
  | { readonly kind: 'resume'; readonly code?: string }
  /** It needs no name, and leaves the player's other session alone. */
  | { readonly kind: 'look'; open(visitor: Visitor): void }
  | { readonly kind: 'play'; readonly needsLauncher?: boolean; open(player: Player): void };

/** These run a program, or take more than a visitor's share of the processor. */
const OWNER_FLAGS = /^--(engine|threads)/;

const look = (open: (visitor: Visitor) => void): Destination => ({ kind: 'look', open });
const play = (open: (player: Player) => void): Destination => ({
  kind: 'play',
  needsLauncher: true,
  open,
});

/** Each key is a command's name and its number of arguments. */
const PLACES = new Map<string, (argument: string) => Destination>([
  [
    'daily 0',
    () => play(({ stack, store }) => stack.open(new DailyMenu(stack, store, CATALOG, today()))),
  ],
  ['weekly 0', () => play((player) => player.stack.open(new WeeklyMenu(player)))],
  ['lobby 0', () => play((player) => player.openLobby())],
  ['challenge 1', (name) => play((player) => player.openLobby(name))],
  ['boards 0', () => look((visitor) => visitor.stack.open(new BoardsScene(visitor)))],
  ['watch 0', () => look((visitor) => visitor.stack.open(new LiveGamesScene(visitor)))],
  ['watch 1', (name) => look((visitor) => visitor.stack.open(new WatchScene(visitor, name)))],
  [
    'replay 1',
    (run) =>
      look(({ stack, services, name }) =>
        stack.open(new PlaybackScene(stack, services.boards.replay(run, name))),
      ),
  ],
  ['join 1', (code) => ({ kind: 'resume', code })],
]);

/** The first words that a link can have. A link cannot join, or a stranger's could make a browser forget its player. */
export const LINKED_COMMANDS: readonly string[] = [
  ...CATALOG.map(({ id }) => id),
  ...new Set([...PLACES.keys()].map((key) => key.split(' ')[0])),
].filter((name) => name !== 'join');

export async function destinationOf(
  words: readonly string[],
  limits: Limits,
): Promise<Destination> {
  if (words.length === 0) return { kind: 'resume' };
  if (words.join(' ').length > limits.commandLength)
    throw new InputError(t`A command has ${limits.commandLength} characters at most.`);
  const [first, second = ''] = words;
  const place = PLACES.get(`${first} ${words.length - 1}`);
  if (place) return place(second);
  // A companion's id, such as gomoku-study, spells its command.
  const companion = saveablesOf(CATALOG).find(({ id }) => id === `${first}-${second}`);
  const game = companion ?? CATALOG.find(({ id }) => id === first);
  if (game) return gameOf(game, words.slice(companion ? 2 : 1), limits);
  const games = CATALOG.map(({ id }) => id).join(', ');
  throw new InputError(
    t`This server has no command ${quote(words.join(' '))}. It has ${games}, daily, weekly, boards, watch [NAME], replay RUN, lobby, challenge NAME and, over ssh, join CODE and records [NAME].`,
  );
}

async function gameOf(
  game: Saveable,
  args: readonly string[],
  limits: Limits,
): Promise<Destination> {
  const launch = game.load();
  const syntaxes = launch.flags
    .map(({ syntax }) => syntax)
    .filter((syntax) => !OWNER_FLAGS.test(syntax));
  const { flags, argument } = parse([...syntaxes, '--seed <n>', '--load', '--slot <name>'], args);
  const slot = given(flags.slot, String) ?? null;
  if (slot?.toLowerCase() === WEEKLY_SLOT)
    throw new InputError(t`That slot is opened from Weekly, in the launcher.`);
  const size = game.id === 'world' ? given(flags.size, parseSize) : undefined;
  const { width, height } = limits.floor;
  if (size && size.width * size.height > width * height)
    throw new InputError(t`On a server, a floor has at most as many cells as ${width}x${height}.`);

  const setup = await launch.read(flags, argument, NO_ACCESS);
  return {
    kind: 'play',
    open: ({ stack, store }) => opener(launch, setup, flags, store.inSlot(slot))(stack),
  };
}

function parse(
  syntaxes: readonly string[],
  args: readonly string[],
): { flags: FlagValues; argument?: string } {
  const command = new Command()
    .helpOption(false)
    .exitOverride()
    .configureOutput({ outputError() {} });
  for (const syntax of syntaxes) {
    if (syntax.startsWith('-')) command.option(syntax);
    else command.argument(syntax);
  }
  try {
    command.parse(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    throw new InputError(
      t`On a server, this game does not take ${quote(args.join(' '))}. It takes: ${syntaxes.join(', ')}`,
    );
  }
  return { flags: command.opts(), argument: command.args[0] };
}
