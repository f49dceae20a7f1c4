import type { Access } from '../core/access';
import { InputError } from '../core/errors';
import { addLines } from '../core/game/document';
import { type FlagValues, given, onlyGiven } from '../core/game/flags';
import type { Situation } from '../core/game/game';
import type { Delegate, Host } from '../core/game/host';
import type { MainLaunch } from '../core/game/launch';
import { message, t } from '../core/language';
import { parseChoice, parseWhole } from '../core/parse';
import type { Scene } from '../core/scene/scene';
import { LEVELS, USUAL_LEVEL } from './engine/opponent/levels';
import { PUZZLE_LENGTHS } from './engine/analysis/puzzle';
import { MISSED_WINS_DOCUMENT, missedWinsIn } from './play/computer/missed-wins';
import { completeOptions } from './play/computer/setup';
import { gomoku } from './play/game';
import { BOARD_FLAGS, FILE_FLAGS, readBoardFlags, refuseFileFlags } from './records/flags';
import { parseTime } from './search-flags';
import type { PlayedRecord } from './records/main-line';
import { writePos } from './records/pos';
import { parseClock } from './rules/clock';
import { MOST_UNDOS } from './rules/match';
import { winnerOf } from './rules/referee';
import { studyScene } from './study/open';
import {
  COLOURS,
  type GameToStudy,
  type Gomoku,
  type Name,
  OPENINGS,
  type Options,
  type Seat,
} from './types';
import { recordedNames } from './board/view/words';

/** Lists the flags that cannot be given together. */
const CLASHES: Readonly<Record<string, readonly string[]>> = {
  twoPlayer: ['level', 'colour', 'engine', 'puzzle'],
  engine: ['level', 'puzzle'],
  puzzle: ['level', 'colour', 'opening', 'undos', 'clock'],
};

export const launch: MainLaunch<Gomoku> = {
  game: gomoku,
  flags: [
    { syntax: '[record]', help: message`a record or position to go on from, or to step through` },
    ...BOARD_FLAGS,
    ...FILE_FLAGS,
    {
      syntax: '--level <n>',
      get help(): string {
        return t`the computer's, from 1 to ${LEVELS.length} (default: ${USUAL_LEVEL})`;
      },
    },
    {
      syntax: '--colour <colour>',
      help: message`yours: black or white (default: the one to move)`,
    },
    { syntax: '--two-player', help: message`two people at this keyboard` },
    {
      syntax: '--puzzle <n>',
      get help(): string {
        return t`find a win in ${PUZZLE_LENGTHS.least} to ${PUZZLE_LENGTHS.most} moves`;
      },
    },
    { syntax: '--engine <command>', help: message`play against another Gomocup engine` },
    { syntax: '--engine-time <ms>', help: message`that engine's time for a move (default: 2000)` },
    { syntax: '--opening <opening>', help: message`free (default), swap2 or taraguchi-10` },
    { syntax: '--undos <n>', help: message`each player's allowance (default: 3)` },
    {
      syntax: '--clock <time>',
      help: message`seconds for each move, or a total and an increment: 5m+3s`,
    },
  ],
  examples: [
    ['games gomoku --level 2 --size 15', message`play the computer`],
    ['games gomoku --two-player --size 15 --rule renju', message`renju for two`],
    [
      'games gomoku --opening taraguchi-10 --clock 5m+3s',
      message`renju as its federation plays it`,
    ],
    ['games gomoku --puzzle 4', message`find a win in four moves`],
    ['games gomoku game.sgf', message`step through a record, and review it`],
    ['games gomoku serve', message`host games for friends`],
  ],
  async read(flags, argument, access) {
    refuseClashes(flags);
    if (flags.puzzle && argument !== undefined)
      throw new InputError(t`A puzzle has its own position. Leave out the record.`);
    if (argument === undefined) refuseFileFlags(flags);
    const board = readBoardFlags(flags);
    const record =
      argument === undefined ? undefined : await records().openGame(argument, flags, access.files);
    const chosen = { ...board, ...readPlayFlags(flags), ...(record && fromRecord(record, flags)) };
    return {
      chosen,
      notes: record?.notes,
      looking: record !== undefined,
      delegate: externalEngineOf(flags, access),
    };
  },
  complete: completeOptions,
  begin: (host, options, seed) => host.newGame(dated(options), seed),
  scene: (host, request) =>
    request.name === 'menu'
      ? menuOf(host, request.options)
      : studyScene(host, gameToStudy(request.situation)),
  followUp: (host, situation) => host.open({ name: 'study', situation }),
  changed({ store }, before, { state, ui: { verdicts } }) {
    if (verdicts === before.ui.verdicts || verdicts === null || verdicts === 'wanted') return;
    const lines = missedWinsIn(state, verdicts).map((position) => JSON.stringify(position));
    addLines(store.document(MISSED_WINS_DOCUMENT), lines);
  },
  daily(seed) {
    const puzzle = PUZZLE_LENGTHS.usual;
    const options = completeOptions({ puzzle });
    return {
      options,
      args: ['--puzzle', String(puzzle)],
      goal: t`Find the win in ${puzzle}`,
      // Making the puzzle takes a moment, which the menu need not wait for.
      get facts(): object {
        return {
          size: options.size,
          position: writePos(gomoku.start(seed, options).match),
          moves: puzzle,
        };
      },
    };
  },
};

/** A puzzle is the same on any day, and a record that is already finished has its own date. */
function dated(options: Options): Options {
  const isPlayedToday = options.puzzle === null && !options.ending && !winnerOf(options);
  return isPlayedToday ? { ...options, date: new Date().toISOString().slice(0, 10) } : options;
}

function menuOf(host: Host<Gomoku>, options: Options): Scene {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a command goes straight to the board
  const { GomokuMenu } = require('./menu') as typeof import('./menu');
  return new GomokuMenu(host, options);
}

function records(): typeof import('./open-record') {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a new game reads no record
  return require('./open-record') as typeof import('./open-record');
}

function gameToStudy({ state, ui }: Situation<Gomoku>): GameToStudy {
  const { verdicts, hands } = ui;
  return {
    position: state.match,
    names: recordedNames(state),
    date: state.date,
    shown: hands.review ?? undefined,
    verdicts,
  };
}

function refuseClashes(flags: FlagValues): void {
  for (const [name, others] of Object.entries(CLASHES)) {
    const clash = flags[name] !== undefined && others.find((other) => flags[other] !== undefined);
    if (clash)
      throw new InputError(
        t`--${name.replace('P', '-p')} and --${clash} do not go together. Leave one out.`,
      );
  }
}

function readPlayFlags(flags: FlagValues): Partial<Options> {
  return onlyGiven({
    level: flags.twoPlayer
      ? null
      : given(flags.level, (text) => parseWhole(text, '--level', 1, LEVELS.length)),
    black: given(
      flags.colour,
      (text) => COLOURS.indexOf(parseChoice(text, '--colour', COLOURS)) as Seat,
    ),
    puzzle: given(flags.puzzle, (text) =>
      parseWhole(text, '--puzzle', PUZZLE_LENGTHS.least, PUZZLE_LENGTHS.most),
    ),
    names: flags.engine !== undefined && !flags.load ? (['you', 'engine'] as const) : undefined,
    opening: given(flags.opening, (text) =>
      parseChoice(text.replace(/^taraguchi[ -]?(10)?$/i, 'taraguchi-10'), '--opening', OPENINGS),
    ),
    undos: given(flags.undos, (text) => parseWhole(text, '--undos', 0, MOST_UNDOS)),
    ...given(flags.clock, parseClock),
  });
}

const LONGEST_NAME = 40;

/** A finished record keeps its own players' names, and the computer takes neither side. */
function fromRecord(record: PlayedRecord, flags: FlagValues): Partial<Options> {
  const { size, rule, setup, moves, info } = record;
  const nameOr = (name: string | undefined, role: Name): Name =>
    name ? { given: name.slice(0, LONGEST_NAME) } : role;
  const names = [nameOr(info.black, 'first'), nameOr(info.white, 'second')] as const;
  const ending = winnerOf(record) ? undefined : record.ending;
  return {
    ...onlyGiven({ size, rule, setup, moves }),
    ...((flags.twoPlayer || record.ending) &&
      onlyGiven({ level: null, black: 0 as const, ending, names })),
    ...(record.ending && !flags.load && onlyGiven({ date: info.date?.slice(0, LONGEST_NAME) })),
  };
}

type ExternalEngineModule = typeof import('./play/computer/external-engine');

function externalEngineOf(
  { engine, engineTime }: FlagValues,
  access: Access,
): Delegate<Gomoku> | undefined {
  if (engine === undefined && engineTime !== undefined)
    throw new InputError(t`--engine-time is for another engine. Name one with --engine.`);
  if (typeof engine !== 'string') return undefined;
  if (!access.mayRunPrograms)
    throw new InputError(t`Another engine can be run only on your own computer.`);
  if (engine.trim() === '')
    throw new InputError(t`--engine needs the command that starts an engine.`);
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- few games start another program
  const { externalEngine } = require('./play/computer/external-engine') as ExternalEngineModule;
  return externalEngine(
    engine,
    given(engineTime, (text) => parseTime(text, '--engine-time')),
  );
}
