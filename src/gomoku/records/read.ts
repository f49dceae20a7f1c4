// Tells the formats apart, by what a file holds rather than by its name.
import type { Files } from '../../core/access';
import { InputError, orInputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { PASS } from '../types';
import { isDiagram, readDiagrams } from './diagram';
import { encodingNamed, garbledNote, markedEncoding, UTF8 } from './encoding';
import { type PlayedRecord, playRecord } from './main-line';
import { isOffsets, readOffsets } from './offsets';
import { isPsq, isRec, readPsq, readRec } from './piskvork';
import { arePlayOkLinks, isPlayOk, readPlayOk, readPlayOkLinks } from './playok';
import { isLink, isMoveList, isPositionString, readPos } from './pos';
import { isRenLib, readRenLib } from './renlib';
import { isRenLibPosition, readRenLibPosition } from './renlib-position';
import { isXml, readRif, xmlEncoding } from './rif';
import { isSgf, readSgf } from './sgf';
import { decodeSgf } from './sgf-encoding';
import type { Assumed } from './stated';
import {
  type Collection,
  type GameRecord,
  mainLine,
  type NodeId,
  oneGame,
  type Progress,
} from './tree';
import { isYixin, readYixin } from './yixin';

export const HEAD_BYTES = 65_536;
export const LARGEST_RECORD = 128 * 2 ** 20;

export interface ReadHooks {
  /** Reading one of our own saves needs the game itself, which records may not import. */
  readonly readSave?: (text: string) => GameRecord;
  readonly progress?: Progress;
}

type TextFormat = readonly [
  recognises: (text: string) => boolean,
  read: (text: string, assumed: Assumed) => Collection,
];

/** The first format that recognises a text reads it, so those with the strictest tests come first. */
const TEXT_FORMATS: readonly TextFormat[] = [
  [isXml, readRif],
  [isSgf, (text, assumed) => readSgf([{ text, encoding: UTF8 }], assumed)],
  [isPsq, readPsq],
  [arePlayOkLinks, readPlayOkLinks],
  [isPlayOk, readPlayOk],
  [isYixin, readYixin],
  [isRec, readRec],
  [isDiagram, readDiagrams],
  [isOffsets, readOffsets],
  [isMoveList, readPos],
];

/** The bytes that an argument names, or the argument itself if it is moves. */
export async function recordSource(argument: string, files: Files): Promise<Uint8Array | string> {
  const looksLikePath =
    argument === '-' ||
    /^[.~]{0,2}\/|\.(sgf|psq|rec|sav|pos|txt|lib|rif|xml|pgn|jsonl?)$/i.test(argument);
  const isFile =
    !isLink(argument) && (looksLikePath || (!isPositionString(argument) && files.exists(argument)));
  if (!isFile) return argument;
  const bytes = await files.readBytes(argument, LARGEST_RECORD);
  if (bytes.length > 3 || UTF8.decode(bytes) !== '') return bytes;
  throw new InputError(t`There is no record in ${argument}: it is empty.`);
}

export function readCollection(
  source: Uint8Array | string,
  assumed: Assumed,
  hooks: ReadHooks = {},
): Collection {
  if (typeof source === 'string') return readText(source, assumed, hooks);
  if (isRenLib(source)) return oneGame(readRenLib(source, assumed, hooks.progress));
  // A short text that starts with a blank line can have the shape of RenLib's position, which has no signature.
  const isAlsoText = (): boolean =>
    !(orInputError(() => readTextFile(source, assumed, hooks).game(0)) instanceof InputError);
  if (isRenLibPosition(source) && !isAlsoText())
    return oneGame(readRenLibPosition(source, assumed));
  return readTextFile(source, assumed, hooks);
}

function readTextFile(bytes: Uint8Array, assumed: Assumed, hooks: ReadHooks): Collection {
  const start = bytes.subarray(0, HEAD_BYTES);
  const label = assumed.encoding ?? markedEncoding(bytes) ?? xmlEncoding(UTF8.decode(start));
  const encoding = encodingNamed(label);
  const head = encoding.decode(start);
  // eslint-disable-next-line no-control-regex -- no text holds these, and every binary format does
  if (/[\0-\x06]/.test(head)) {
    throw new InputError(
      t`This is a binary file of a kind that cannot be read. RenLib's .lib and .pos are the only binary records that can.`,
    );
  }
  if (isSgf(head) && !isSave(head) && !isXml(head))
    return readSgf(decodeSgf(bytes, label), assumed, hooks.progress);

  const text = encoding.decode(bytes);
  const collection = readText(text, assumed, hooks);
  const garbled = text.includes('\ufffd') && garbledNote(encoding);
  const notes = [encoding.note, garbled, ...collection.notes];
  return { ...collection, notes: notes.filter((note) => typeof note === 'string') };
}

function isSave(text: string): boolean {
  return text.trimStart().startsWith('{');
}

function readText(text: string, assumed: Assumed, { readSave }: ReadHooks): Collection {
  if (readSave && isSave(text)) return oneGame(readSave(text));
  const [, read] = TEXT_FORMATS.find(([recognises]) => recognises(text)) ?? [];
  if (read) return read(text, assumed);
  const [firstLine] = text.trimStart().split(/[\r\n]/, 1);
  throw new InputError(
    t`${quote(firstLine)} is not a point such as h8, nor the start of a record in a format that can be read.`,
  );
}

/** One game of a file, counted from 1. Without a number it is the first, and a note says if there are more. */
export function chooseGame(collection: Collection, number: number | undefined): GameRecord {
  const { count } = collection;
  if ((number ?? 1) > count)
    throw new InputError(
      t`The file holds ${count} {game|games}, so there is no game ${number ?? 1}.`,
    );
  const record = collection.game((number ?? 1) - 1);
  const more = number === undefined && count > 1;
  const advice = more
    ? [
        t`The file holds ${count} {game|games}. This is the first; --game N picks another, and games gomoku list shows them.`,
      ]
    : [];
  return { ...record, notes: [...collection.notes, ...advice, ...record.notes] };
}

/** The main line of a game, with a note if the record has more. */
export function mainGame(record: GameRecord): PlayedRecord {
  const played = playRecord(record);
  const { tree } = record;
  const branches = mainLine(tree).some((id) => {
    const { offers = [] } = tree.nodeAt(id);
    const isOnlyOffered = (child: NodeId): boolean =>
      offers.includes(tree.nodeAt(child).move?.at ?? PASS) && tree.childrenOf(child).length === 0;
    return !tree.childrenOf(id).slice(1).every(isOnlyOffered);
  });
  return branches
    ? { ...played, notes: [...played.notes, t`The game has variations. This is its main line.`] }
    : played;
}

/** Reads a line of a batch. */
export function readPosition(text: string, assumed: Assumed): PlayedRecord {
  return mainGame(chooseGame(readCollection(text, assumed), undefined));
}
