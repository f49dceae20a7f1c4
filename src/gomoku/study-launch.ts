import type { Files } from '../core/access';
import { InputError } from '../core/errors';
import { type FlagValues, onlyGiven } from '../core/game/flags';
import type { Launch, Setup } from '../core/game/launch';
import { message, t } from '../core/language';
import { collectionIn } from './open-record';
import { UTF8 } from './records/encoding';
import {
  BOARD_FLAGS,
  FILE_FLAGS,
  readAssumed,
  readBoardFlags,
  readGameNumber,
  refuseFileFlags,
} from './records/flags';
import { readThreads, THREADS_FLAG } from './search-flags';
import { chooseGame, recordSource } from './records/read';
import { SIZES } from './rules/board';
import { TARAGUCHI_BOARD } from './rules/taraguchi';
import { Explorer } from './study/collection/explorer';
import { Library } from './study/collection/library';
import { blankOptions, faultsIn, setupFor, type Source } from './study/documents/opening';
import { playable } from './study/playable';
import { headingOf, optionsFor } from './study/rules/tree';
import type { Options, Study } from './study/types';
import type { Position } from './types';

/** A save names its game within this many bytes. */
const SAVE_HEAD = 100;

function emptyBoard({ rule = 'freestyle', size }: Partial<Position>): Options {
  const usual = rule === 'renju' ? TARAGUCHI_BOARD.size : SIZES.usual;
  return blankOptions({ size: size ?? usual, rule });
}

export const launch: Launch<Study> = {
  ...playable,
  flags: [
    { syntax: '[record]', help: message`moves such as h8i9h10, a record or a collection` },
    ...BOARD_FLAGS,
    ...FILE_FLAGS,
    THREADS_FLAG,
    { syntax: '--list', help: message`choose among your studies` },
  ],
  examples: [
    ['games gomoku study h8i9j10 --size 15', message`analyse a position`],
    ['games gomoku study games.rif', message`explore a collection`],
    ['games gomoku study --load', message`go on with the latest study`],
  ],
  async read(flags, argument, { files }) {
    const threads = readThreads(flags);
    const setup = await readRecord(flags, argument, files);
    const { file, game } = setup.preferences ?? {};
    const hasOwnSlot = Boolean(flags.load) || (file ?? game) !== undefined;
    const resumes = hasOwnSlot && flags.slot === undefined;
    return {
      ...setup,
      checkSaved: (saved) => refuseOtherBoard(flags, saved),
      looking: !hasOwnSlot,
      preferences: { ...setup.preferences, resumes, ...onlyGiven({ threads }) },
    };
  },
  complete: (chosen) => ({ ...emptyBoard({}), ...chosen }),
};

function refuseOtherBoard(flags: FlagValues, saved: Options): void {
  const asked = readBoardFlags(flags);
  for (const name of ['size', 'rule'] as const) {
    if (asked[name] !== undefined && asked[name] !== headingOf(saved)[name])
      throw new InputError(
        t`The saved game has another ${name} than the one given. Leave that out to resume the game, or leave out --load to start a new one.`,
      );
  }
}

async function readRecord(
  flags: FlagValues,
  argument: string | undefined,
  files: Files,
): Promise<Setup<Study>> {
  const number = readGameNumber(flags);
  const board = readBoardFlags(flags);
  if (flags.list && argument !== undefined)
    throw new InputError(t`--list opens your studies. Leave out the record.`);
  if (argument === undefined) {
    refuseFileFlags(flags);
    if (flags.list) return { chosen: {}, scene: { name: 'studies', blank: emptyBoard(board) } };
    return { chosen: flags.load ? {} : emptyBoard(board) };
  }

  const contents = await recordSource(argument, files);
  const collection = collectionIn(contents, argument, flags, files.progress);
  const isCollection = collection.count > 1;
  if (flags.load && (!isCollection || number !== undefined))
    throw new InputError(
      t`--load resumes the saved study, so it can take a collection but not a game.`,
    );
  if (flags.load) return { ...setupFor(collection, undefined, files.progress), chosen: {} };

  // A rule that is given also corrects that of any earlier work.
  const rule = onlyGiven({ rule: board.rule });
  if (isCollection && number !== undefined) {
    const library = new Library(collection, files.progress);
    const record = chooseGame(collection, number);
    return {
      chosen: { ...optionsFor(record), ...rule },
      delegate: new Explorer(library),
      preferences: { collection: true, game: 'recorded' },
      notes: [...record.notes, ...faultsIn(library)],
    };
  }
  if (number !== undefined && number > 1) chooseGame(collection, number);

  // A save or a journal changes with every move and every new game, so work belongs to its games instead of the file.
  const head = typeof contents === 'string' ? '' : UTF8.decode(contents.subarray(0, SAVE_HEAD));
  const source = head.startsWith('{') ? undefined : sourceOf(contents, argument, flags, files);
  const setup = setupFor(collection, source, files.progress);
  if (/^\{[^]*"game": ?"gomoku"/.test(head)) return { ...setup, preferences: { game: 'played' } };
  return source ? { ...setup, chosen: { ...setup.chosen, ...rule } } : setup;
}

/** Gives nothing for moves, standard input or a pipe, none of which can be opened again. */
function sourceOf(
  contents: Uint8Array | string,
  argument: string,
  flags: FlagValues,
  { disk }: Files,
): Source | undefined {
  if (typeof contents === 'string' || argument === '-' || !disk?.isFile(argument)) return undefined;
  return { path: disk.locate(argument), bytes: contents, ...readAssumed(flags) };
}
