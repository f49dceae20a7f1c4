/* eslint-disable @typescript-eslint/no-require-imports -- the first screen needs no parser, generator or other scene */
import { InputError } from '../core/errors';
import { given, onlyGiven } from '../core/game/flags';
import type { Host } from '../core/game/host';
import type { MainLaunch } from '../core/game/launch';
import { message, t } from '../core/language';
import { parseChoice } from '../core/parse';
import { freshSeed, Random } from '../core/random';
import { parseSeed, type Seed } from '../core/seed';
import { DEFAULT_LAYOUT } from './content/levels';
import { klotski } from './game';
import { optionsFor } from './rules/state';
import { logHelp, withLoggedHelp } from './save/help-log';
import { beginLevel, loadLevel } from './save/level-saves';
import type * as Scenes from './scenes/open';
import type * as Generator from './generate/puzzle';
import { type Klotski, NAME_STYLES, type Options } from './types';

const generator = (): typeof Generator => require('./generate/puzzle') as typeof Generator;
const scenes = (): typeof Scenes => require('./scenes/open') as typeof Scenes;

const DAILY_MOVES = { least: 18, most: 36 };

function generated(order: Generator.Order, seed: Seed): Options {
  return optionsFor(generator().generatePuzzle(order, seed));
}

/** At a terminal a piece keeps its digit. In a key string, a walled board's digits count only the pieces that can move. */
function withNumbering(host: Host<Klotski>): Host<Klotski> {
  return host.stack.frontend.live ? host : host.preferring({ countsMovable: true });
}

export const launch: MainLaunch<Klotski> = {
  game: klotski,
  flags: [
    {
      syntax: '[layout]',
      help: message`a level's name, a layout, or a file that holds one or a pack`,
    },
    { syntax: '--moves <n>', help: message`play a generated puzzle of 1 to 138 moves` },
    {
      syntax: '--board <kind>',
      help: message`with --moves: classic (default), walled or rush-hour`,
    },
    { syntax: '--names <script>', help: message`chinese, latin or auto (default: by the locale)` },
  ],
  examples: [
    ['games klotski', message`play the classic layout, heng-dao-li-ma`],
    ['games klotski drill-1', message`start with the shortest level`],
    ['games klotski ABBC/ABBC/DEEF/GHIJ/G..J', message`play a layout`],
    ['games klotski gates-1', message`play the first walled board`],
    ['games klotski rush-hour-1', message`play the first board of Rush Hour`],
    ['games klotski --moves 30', message`play a new puzzle of 30 moves`],
  ],
  async read(flags, argument, { files }) {
    const names = given(flags.names, (text) => parseChoice(text, '--names', NAME_STYLES));
    const preferences = onlyGiven({ names });
    const order = given(flags.moves, (text) =>
      generator().parseOrder(text, given(flags.board, String)),
    );
    if (order === undefined) {
      if (flags.board !== undefined) throw new InputError(t`--board needs --moves.`);
      if (argument === undefined) return { chosen: {}, preferences };
      const { readArgument } = require('./layouts/argument') as typeof import('./layouts/argument');
      return { ...(await readArgument(argument, files)), preferences };
    }
    if (argument !== undefined) throw new InputError(t`Give a layout or --moves, not both.`);
    return { chosen: generated(order, given(flags.seed, parseSeed) ?? freshSeed()), preferences };
  },
  complete: (chosen) => ({ layout: DEFAULT_LAYOUT, generals: {}, ...chosen }),
  scene: (host, request) => scenes().sceneFor(host, request),
  begin: (host, options, seed) =>
    withLoggedHelp(host, beginLevel(withNumbering(host), options, seed)),
  load(host, asked) {
    const runner = loadLevel(withNumbering(host), asked);
    return runner && withLoggedHelp(host, runner);
  },
  changed: logHelp,
  followUp: (host, { options }) => scenes().continueAfter(host, options.layout),
  daily(seed) {
    const moves = Random.stream(seed, 'daily').int(DAILY_MOVES.least, DAILY_MOVES.most);
    const options = generated({ board: 'classic', moves }, seed);
    return {
      options,
      args: ['--moves', String(moves)],
      goal: t`Free Cao Cao; it can be done in ${moves}`,
      facts: { layout: options.layout, moves },
    };
  },
};
