// The public library. Each export is checked here against its published type.
import type * as Published from '../bin/library';
import { loadWorld } from './catalog';
import { Fault, InputError, quote } from './core/errors';
import { isRecord } from './core/game/migration';
import { parseChoice } from './core/parse';
import { freshSeed } from './core/random';
import { parseSeed } from './core/seed';
import { readPuzzle } from './klotski/layouts/read';
import { isWalled } from './klotski/rules/tray';
import { solutionDocument } from './klotski/solver/solve';
import { METRICS } from './klotski/types';
import { Memory as MemoryModel } from './memory/rules/memory';
import { openStore } from './storage/store';
import { readOptions } from './world/launch';
import { replayWorld } from './world/replay';
import { parseSize } from './world/rules/options';
import { ClosedError, OpenRun } from './world/open-run';
import type { Known } from './world/view/known';
import { report, type Report } from './world/view/report';

/** A type's field names at every depth, optional or not. */
type Fields<T> = T extends readonly (infer Item)[]
  ? Fields<Item>
  : T extends object
    ? { [Name in keyof T]-?: Fields<NonNullable<T[Name]>> }
    : unknown;

/** Does not compile if `Returned` has a field that its published type leaves out. */
type Complete<Returned, Type> = Fields<Type> extends Fields<Returned> ? Returned : never;

/** Gives what `work` throws on bad input a code, for programs to tell errors apart by. */
function coded<T>(code: Published.ErrorCode, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const own =
      error instanceof ClosedError ? 'RUN_CLOSED' : error instanceof Fault ? 'STORAGE' : code;
    if ((error instanceof InputError || error instanceof Fault) && !('code' in error))
      Object.assign(error, { code: own });
    throw error;
  }
}

function textOf(value: unknown, name: string, example: string): string {
  if (typeof value === 'string') return value;
  throw new InputError(`The ${name} must be a string, such as ${example}.`);
}

/** Options that were dropped silently would start another game than the one meant, as `startWorld(123)` would. */
function optionsOf<Options extends object>(given: Options, example: string): Options {
  return coded('BAD_OPTION', () => {
    if (!isRecord(given))
      throw new InputError(`The options must be an object, such as ${example}.`);
    if (given.saveDir !== undefined) textOf(given.saveDir, 'saveDir', 'saves');
    return given;
  });
}

const warn = (text: string): void => process.emitWarning(text, 'GamesWarning');

export const Memory: typeof Published.Memory = MemoryModel;

export const playWithInputString: typeof Published.playWithInputString = (
  keys,
  given = {},
): Complete<Report, Published.WorldReport> => {
  // A call such as `strings.map(playWithInputString)` passes a number here, which has always been allowed.
  const { saveDir, size } = optionsOf(Object(given) as Published.WorldOptions, "{ size: '40x20' }");
  const setting = coded('BAD_OPTION', () => ({
    size:
      size === undefined
        ? undefined
        : parseSize(isRecord(size) ? `${size.width}x${size.height}` : String(size)),
    store: openStore({ saveDir }, 'headless'),
    warn,
  }));
  const progress = coded('BAD_KEYS', () =>
    replayWorld(loadWorld(), textOf(keys, 'keys', 'n123swasd'), setting),
  );
  return coded('NO_GAME', () => {
    if (!progress) throw new InputError('These keys open no game. Start one, as in n123swasd.');
    return report(progress.state);
  });
};

export const startWorld: typeof Published.startWorld = (given = {}) => {
  const {
    seed = freshSeed(),
    origin,
    ordeals,
    rules,
    saveDir,
    ...others
  } = optionsOf(given, "{ seed: '123' }");
  const run = coded('BAD_OPTION', () => {
    const [unknown] = Object.keys(others);
    if (unknown !== undefined)
      throw new InputError(
        `There is no option ${quote(unknown)}, only seed, origin, ordeals, rules and saveDir.`,
      );
    // A larger number has already lost digits, and would silently name another world.
    if (typeof seed === 'number' && seed > Number.MAX_SAFE_INTEGER)
      throw new InputError('Give so large a seed as a string.');
    const world = loadWorld();
    const flags = {
      origin: origin?.toString(),
      ordeals: ordeals?.toString() || undefined,
      rules: rules?.toString(),
    };
    const options = world.complete(readOptions(flags));
    return new OpenRun(
      world,
      options,
      parseSeed(String(seed)),
      openStore({ saveDir }, 'headless'),
      warn,
    );
  });
  return {
    press: (keys) => coded('BAD_KEYS', () => run.press(textOf(keys, 'keys', 'wasd'))),
    view: (): Complete<Known, Published.WorldView> => run.view(),
    get keys(): string {
      return run.keys;
    },
  };
};

export const solveKlotski: typeof Published.solveKlotski = (layout, options) => {
  const metric = coded('BAD_OPTION', () =>
    parseChoice(String(options?.metric ?? 'moves'), 'The metric', METRICS),
  );
  return coded('BAD_LAYOUT', () => {
    const puzzle = readPuzzle(textOf(layout, 'layout', 'ABBC/ABBC/DEEF/DGHF/I..J'));
    if (isWalled(puzzle.layout))
      throw new InputError(
        'That is a walled board, which can take minutes. games klotski solve --json solves one, within limits.',
      );
    return solutionDocument(puzzle.layout, metric);
  });
};
