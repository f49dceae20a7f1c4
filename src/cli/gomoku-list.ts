import type { Command } from 'commander';
import { englishError, InputError, orInputError } from '../core/errors';
import type { FlagValues } from '../core/game/flags';
import { message, t } from '../core/language';
import { pad, truncate } from '../core/text';
import { openCollection } from '../gomoku/open-record';
import { readGameNumber } from '../gomoku/records/flags';
import { type PlayedRecord, skimRecord } from '../gomoku/records/main-line';
import { chooseGame, readPosition } from '../gomoku/records/read';
import { fullName, resultScore } from '../gomoku/records/list-words';
import { reaches } from '../gomoku/records/symmetry';
import { reportGame } from '../gomoku/records/tree';
import { cellNamed, nameOf, SIZES } from '../gomoku/rules/board';
import { type Colour, PASS, type Position, type Winner } from '../gomoku/types';
import { GameNotes } from './game-notes';
import { positionCommand } from './gomoku-records';
import { addExamples } from './help';
import { FILES } from './input';
import { print, warn, write } from './output';

/** What `list --json` says of a game. One that cannot be read has an `error`. */
interface Entry {
  readonly game: number;
  readonly black: string;
  readonly white: string;
  readonly blackNative?: string;
  readonly whiteNative?: string;
  readonly winner: Winner | null;
  readonly moves: number;
  readonly event?: string;
  readonly date?: string;
  readonly error?: string;
}

const ROWS_A_WRITE = 1000;
const NAME_WIDTH = 20;

export function define(gomoku: Command): void {
  const command = positionCommand(gomoku, 'list', list)
    .description(t`List the games in a file`)
    .option('--position <moves>', t`only those that reach it, in any rotation, mirror or order`)
    .option('--json', t`print the list as JSON`);
  addExamples(command, [
    ['games gomoku list games.rif --position h8i9j10', message`find the games with an opening`],
  ]);
}

async function list(source: string, flags: FlagValues): Promise<void> {
  const collection = await openCollection(source, flags, FILES);
  const only = readGameNumber(flags);
  if (only !== undefined) chooseGame(collection, only);
  const wanted =
    typeof flags.position === 'string' ? filterOf(flags.position) : (): boolean => true;
  collection.notes.forEach(warn);

  const notes = new GameNotes();
  const entryOf = (game: number): Entry | undefined => {
    const skim = (): PlayedRecord => skimRecord(collection.game(game - 1));
    const played = orInputError(skim);
    if (played instanceof InputError) {
      notes.add(game, [played.message]);
      const error = flags.json ? englishError(skim) : played.message;
      return flags.position === undefined
        ? { game, black: '', white: '', winner: null, moves: 0, error }
        : undefined;
    }
    if (!wanted(played)) return undefined;
    const { black = '', white = '', blackNative, whiteNative, event, date } = played.info;
    const [winner, moves] = [played.ending?.winner ?? null, played.moves.length];
    notes.add(game, played.notes);
    return { game, black, white, blackNative, whiteNative, winner, moves, event, date };
  };

  const entries: Entry[] = [];
  for (let game = only ?? 1; game <= (only ?? collection.count); game++) {
    if (only === undefined) reportGame(game, collection, FILES.progress);
    const entry = entryOf(game);
    if (entry) entries.push(entry);
  }
  notes.report();
  return flags.json ? printArray(entries) : printTable(entries);
}

async function printArray(entries: readonly Entry[]): Promise<void> {
  await write('[');
  await writeRows(entries, (entry) => JSON.stringify(entry), ',');
  await print(']');
}

async function printTable(entries: readonly Entry[]): Promise<void> {
  if (entries.length === 0) return print(t`There are no such games.`);
  await print(
    `  ${pad(t`column::Game`, 4)}  ${pad(t`column::Black`, NAME_WIDTH)} ${pad(t`column::White`, NAME_WIDTH)} ${pad(t`column::Result`, 6)} ${pad(t`column::Moves`, 5)}  ${t`column::Event`}`,
  );
  await writeRows(entries, tableRow, '\n');
  await print('');
}

/** Writes a few rows at a time, so that the whole text is never in memory. */
async function writeRows(
  entries: readonly Entry[],
  rowOf: (entry: Entry) => string,
  separator: string,
): Promise<void> {
  for (let first = 0; first < entries.length; first += ROWS_A_WRITE) {
    const rows = entries.slice(first, first + ROWS_A_WRITE).map(rowOf);
    await write((first > 0 ? separator : '') + rows.join(separator));
  }
}

/** A point's name means another cell on each size of board. */
function filterOf(text: string): (game: Position) => boolean {
  readPosition(text, { size: SIZES.most });
  const bySize = new Map<number, ((game: Position) => boolean) | undefined>();
  return (game) => {
    const { size } = game;
    if (!bySize.has(size)) {
      const names = readPosition(text, { size: SIZES.most }).moves.map((cell) =>
        nameOf(cell, SIZES.most),
      );
      const moves = names.flatMap((name) =>
        name === 'pass' ? PASS : (cellNamed(name, size) ?? []),
      );
      bySize.set(
        size,
        moves.length === names.length ? reaches({ size, rule: 'freestyle', moves }) : undefined,
      );
    }
    return bySize.get(size)?.(game) ?? false;
  };
}

function tableRow(entry: Entry): string {
  const { game, winner, moves, event, date, error } = entry;
  const name = (colour: Colour): string =>
    pad(truncate(fullName(entry, colour) || '-', NAME_WIDTH), NAME_WIDTH);
  const result = winner ? resultScore(winner) : '-';
  const rest =
    error ??
    `${name('black')} ${name('white')} ${pad(result, 6)} ${String(moves).padStart(5)}  ${event ?? ''} ${date ?? ''}`;
  return `${String(game).padStart(6)}  ${rest}`.trimEnd();
}
