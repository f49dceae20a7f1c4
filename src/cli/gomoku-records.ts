import type { Command } from 'commander';
import { InputError } from '../core/errors';
import { type FlagValues, given } from '../core/game/flags';
import { message, t } from '../core/language';
import { parseChoice } from '../core/parse';
import { openCollection, openGame } from '../gomoku/open-record';
import { droppedNotes, exportLibrary, exportRecord, FORMATS } from '../gomoku/records/export';
import {
  BOARD_FLAGS,
  FILE_FLAGS,
  parseEncoding,
  readAssumed,
  readBoardFlags,
  readGameNumber,
} from '../gomoku/records/flags';
import type { PlayedRecord } from '../gomoku/records/main-line';
import { joinedGames } from '../gomoku/records/merge';
import { chooseGame, readPosition } from '../gomoku/records/read';
import { writeSgf } from '../gomoku/records/sgf-writer';
import type { Collection } from '../gomoku/records/tree';
import { printout, recordReport, verdict } from '../gomoku/board/view/report';
import { answerLines } from './batch';
import { GameNotes } from './game-notes';
import { addExamples } from './help';
import { FILES } from './input';
import { print, printJson, warn, write } from './output';

/** Adds a command that takes a position or a record. */
export function positionCommand(
  gomoku: Command,
  name: string,
  action: (source: string, flags: FlagValues) => Promise<void>,
): Command {
  const command = gomoku
    .command(name)
    .argument('<position>', t`moves such as h8i9h10, a file, or - for standard input`);
  for (const { syntax, help } of [...BOARD_FLAGS, ...FILE_FLAGS]) command.option(syntax, t(help));
  return command.action((source: string) => action(source, command.optsWithGlobals<FlagValues>()));
}

export async function openRecord(source: string, flags: FlagValues): Promise<PlayedRecord> {
  const record = await openGame(source, flags, FILES);
  record.notes.forEach(warn);
  return record;
}

/** Answers for the position on each line of a file. */
export function answerPositions(
  source: string,
  flags: FlagValues,
  answer: (position: PlayedRecord) => string,
): Promise<void> {
  if (flags.game !== undefined)
    throw new InputError(t`--batch reads every line. Leave out --game.`);
  if (flags.encoding !== undefined)
    throw new InputError(t`--batch reads UTF-8 only. Leave out --encoding.`);
  const assumed = readBoardFlags(flags);
  return answerLines(
    source,
    (line) => readPosition(line, assumed),
    (position, number) => {
      position.notes.forEach((note) => warn(t`Line ${number}: ${note}`));
      return answer(position);
    },
  );
}

export function define(gomoku: Command): void {
  const showing = positionCommand(gomoku, 'show', show)
    .description(t`Print a position or a record`)
    .option('--batch', t`read a position from each line of the file`)
    .option('--json', t`print the moves, the winner and the forbidden points as JSON`);
  addExamples(showing, [
    ['games gomoku show h8i9h10 --size 15', message`print a board`],
    ['games gomoku show game.sgf --json', message`print a record's main line`],
  ]);

  const exporting = positionCommand(gomoku, 'export', convert)
    .description(t`Write a position or a record in another format`)
    .requiredOption('--to <format>', t`sgf, psq, pos, or lib for RenLib`)
    .option('--to-encoding <name>', t`with --to lib, the library's (default: as --encoding)`);
  addExamples(exporting, [
    ['games gomoku export game.psq --to sgf', message`convert a Piskvork record`],
    ['games gomoku export games.sgf --to lib > games.lib', message`merge games into a library`],
  ]);
}

async function show(source: string, flags: FlagValues): Promise<void> {
  const words = flags.json ? JSON.stringify : verdict;
  if (flags.batch) return answerPositions(source, flags, (record) => words(recordReport(record)));
  const record = await openRecord(source, flags);
  const summary = recordReport(record);
  return flags.json ? printJson(summary) : print(printout(record, summary));
}

async function convert(source: string, flags: FlagValues): Promise<void> {
  const format = parseChoice(String(flags.to), '--to', [...FORMATS, 'lib' as const]);
  if (flags.toEncoding !== undefined && format !== 'lib')
    throw new InputError(t`Only a library can have another encoding. Leave out --to-encoding.`);
  const number = readGameNumber(flags);
  const collection = await openCollection(source, flags, FILES);
  if (format === 'lib') return convertToLibrary(collection, number, flags);
  if (format === 'sgf' && number === undefined && collection.count > 1)
    return convertAll(collection);
  const { text, notes } = exportRecord(chooseGame(collection, number), format);
  notes.forEach(warn);
  return print(text);
}

/** A library is one tree, so a file's games are merged unless one is picked. */
function convertToLibrary(
  collection: Collection,
  number: number | undefined,
  flags: FlagValues,
): Promise<void> {
  if (process.stdout.isTTY)
    throw new InputError(t`A library is not text. Send it to a file, as in: --to lib > my.lib`);
  const isMerging = number === undefined && collection.count > 1;
  const record = isMerging ? joinedGames(collection) : chooseGame(collection, number);
  const encoding =
    given(flags.toEncoding, (label) => parseEncoding(label, '--to-encoding')) ??
    readAssumed(flags).encoding;
  const { bytes, dropped } = exportLibrary(record, encoding);
  const merged = isMerging
    ? [
        t`The ${collection.count} games are merged into one tree, without their players and results.`,
      ]
    : [];
  [...record.notes, ...merged, ...droppedNotes('lib', dropped)].forEach(warn);
  return write(bytes);
}

/** A game that cannot be read is named, and the rest are still written. */
async function convertAll(collection: Collection): Promise<void> {
  collection.notes.forEach(warn);
  const notes = new GameNotes();
  for (let game = 1; game <= collection.count; game++) {
    try {
      const record = collection.game(game - 1);
      notes.add(game, record.notes);
      await print(writeSgf(record));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      process.exitCode = error.exitCode;
      warn(t`Game ${game} is left out: ${error.message}`);
    }
  }
  notes.report();
}
