// From a file's contents to what a study starts from, for the command line and the list of studies alike.
import { basename } from 'node:path';
import type { Disk } from '../../../core/access';
import { InputError } from '../../../core/errors';
import { onlyGiven } from '../../../core/game/flags';
import type { Host } from '../../../core/game/host';
import type { Setup } from '../../../core/game/launch';
import { sentences, t } from '../../../core/language';
import { grouped, printable } from '../../../core/text';
import { PackedTree } from '../../records/packed-tree';
import { chooseGame, LARGEST_RECORD, readCollection } from '../../records/read';
import type { Assumed } from '../../records/stated';
import { type Collection, type GameRecord, lineOf, type Progress } from '../../records/tree';
import type { Position } from '../../types';
import { Explorer } from '../collection/explorer';
import { Library } from '../collection/library';
import { optionsFor } from '../rules/tree';
import type { FileLink, Options, Study } from '../types';
import { boardOfFile } from './boards';
import { digestOf } from './origin';
import { type Board, changeView } from './shelf';

/** A file as it was just read. */
export interface Source extends Assumed {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export type StudySetup = Setup<Study> & { readonly chosen: Options };

export function blankOptions({ size, rule }: Pick<Position, 'size' | 'rule'>): Options {
  return optionsFor({ size, rule, info: {}, tree: lineOf([{}]), notes: [] });
}

export function nameOfFile(path: string): string {
  return printable(basename(path));
}

/** A file of one game opens that game, and one of several opens an empty board from which to explore them. */
export function setupFor(collection: Collection, source?: Source, progress?: Progress): StudySetup {
  const named = onlyGiven({ name: source && nameOfFile(source.path) });
  if (collection.count <= 1) {
    const record = chooseGame(collection, undefined);
    const isWhole = record.isWhole === true && collection.notes.length === 0;
    return {
      chosen: { ...optionsFor(record), ...named },
      preferences: onlyGiven({ file: source && linkTo(source, kindOf(record), isWhole) }),
      notes: record.notes,
    };
  }
  const library = new Library(collection, progress);
  const first = library.games.at(0)?.number ?? 1;
  const file = source && linkTo(source, 'collection', false);
  return {
    chosen: { ...blankOptions(collection.game(first - 1)), ...named },
    delegate: new Explorer(library),
    preferences: { collection: true, pane: 'games', ...onlyGiven({ file }) },
    notes: [...collection.notes, ...faultsIn(library)],
  };
}

function kindOf({ tree }: GameRecord): FileLink['kind'] {
  if (!(tree instanceof PackedTree)) return 'other';
  return tree.source.format === 'renlib' ? 'lib' : 'sgf';
}

export function linkTo(
  { path, bytes, encoding, size, rule }: Source,
  kind: FileLink['kind'],
  isWhole: boolean,
): FileLink {
  return {
    path,
    kind,
    digest: digestOf(bytes),
    ...onlyGiven({ encoding, size, rule }),
    isWhole,
    isBehind: false,
  };
}

/** Tells the player of the games that were left out or have notes. */
export function faultsIn({ unread, noted }: Library): string[] {
  const faults = [
    unread.length > 0 &&
      t`Left out: ${grouped(unread.length)} {game|games} that cannot be read. Game ${unread[0].number}: ${unread[0].cause}`,
    noted.length > 0 &&
      t`There are notes on ${grouped(noted.length)} {game|games}, from game ${noted[0]} on; games gomoku list prints them.`,
  ];
  return faults.filter((fault) => fault !== false);
}

export function readSource(disk: Disk, name: string, assumed: Assumed = {}): Source {
  const path = disk.locate(name);
  const bytes = disk.read(path, LARGEST_RECORD);
  if (!bytes) throw new InputError(t`There is no file ${path}.`);
  return { ...assumed, path, bytes };
}

/** Opens a file from a screen, rather than from the command line. */
export function openFile(host: Host<Study>, source: Source): Board {
  const collection = readCollection(source.bytes, source);
  const {
    chosen,
    delegate,
    preferences: { file, ...view } = {},
    notes = [],
  } = setupFor(collection, source);
  if (!file) throw new Error('A source always has a link.');
  if (notes.length > 0) host.stack.frontend.say(sentences(...notes));
  const board = boardOfFile(host.delegating(delegate).inSlot(null), chosen, file);
  changeView(board, { ...view, resumes: true });
  return board;
}
