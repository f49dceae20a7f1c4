import { InputError, orInputError } from '../../core/errors';
import type { Files } from '../../core/access';
import { t } from '../../core/language';
import { findLevel } from '../content/levels';
import { PACK_LEVELS } from '../content/packs';
import { BOARD } from '../content/pieces';
import { layoutOf } from '../rules/board';
import { isValidRushHour, LETTER } from '../rules/rush-hour';
import { optionsFor } from '../rules/state';
import type { Options } from '../types';
import { parseCells, splitRow } from './cells';
import { parseCode } from './code';
import { contentLines, notUtf8, severalLayouts, UNDECODED } from './lines';
import { readOneLine } from './one-line';
import { readRushHour } from './rush-hour';
import { puzzleFrom } from './notation';
import { looksWalled, readWalled } from './walled';

/** The argument if it is a name or a layout, and else the text of the file that it names. `./` forces a file. */
export async function layoutText(argument: string, files: Files): Promise<string> {
  if (argument !== '-' && !argument.startsWith('./')) {
    try {
      readPuzzle(argument);
      return argument;
    } catch (error) {
      const looksLikePath = /^(\.\.|~)?\/|\.(txt|csv|tsv|md)$/i.test(argument);
      if (!looksLikePath && !files.exists(argument)) throw error;
    }
  }
  return files.read(argument);
}

/** Reads a classic layout if the text is one, and else a pack level's name, a walled board or a Rush Hour board. */
export function readPuzzle(text: string): Options {
  // A batch has very many lines like this, with a database's numbers or without. They need no other reader.
  const word = /^(?:\d+ )?([A-Za-z.]{36})(?: \d+)?$/.exec(text)?.[1].replaceAll('.', LETTER.free);
  if (word !== undefined && isValidRushHour(word)) return optionsFor(word);
  const lines = contentLines(text);
  const written = lines.filter((line) => !isBlank(line) && !isNote(line));
  const classic = orInputError(() => readClassic(written));
  if (!(classic instanceof InputError)) return classic;
  const shared = readOneLine(written);
  if (shared !== undefined) return optionsFor(shared);
  const level = written.length === 1 ? findLevel(written[0], PACK_LEVELS) : undefined;
  const layout = level?.layout ?? (looksWalled(lines) ? readWalled(lines) : readRushHour(lines));
  if (layout === undefined) throw classic;
  return optionsFor(layout);
}

function readClassic(content: readonly string[]): Options {
  if (content.length === 0)
    throw new InputError(t`There is no layout. Give one such as ABBC/ABBC/DEEF/DGHF/I..J.`);
  return readLines(hasTitle(content) ? content.slice(1) : withoutText(content));
}

/** Where five rows stand together among titles and footnotes, gives the rows. Otherwise it gives every line. */
function withoutText(lines: readonly string[]): readonly string[] {
  if (lines.length <= BOARD.height) return lines;
  const first = lines.findIndex(isRow);
  const rows = lines.slice(first, first + BOARD.height);
  const isText = (line: string): boolean =>
    /\p{Lu}\p{Ll}{2}|\p{Ll}{3} | \p{Ll}{3}|\p{Script=Han}{2}/u.test(line) &&
    !/[*/]/.test(line) &&
    !isRow(line);
  const areRows = first >= 0 && rows.length === BOARD.height && rows.every(isRow);
  return areRows && lines.toSpliced(first, BOARD.height).every(isText) ? rows : lines;
}

function readLines(lines: readonly string[]): Options {
  if (lines.some((line) => line.includes(UNDECODED))) throw notUtf8();
  if (lines.length === 1) {
    const word = lines[0].trim();
    // No level's name has a slash, so the usual notation need not be compared with them all.
    const level = word.includes('/') ? undefined : findLevel(word);
    if (level) return optionsFor(level.layout);
    const code = /^(?:0x)?([\da-f]{1,12})$/i.exec(word);
    if (code) return optionsFor(layoutOf(parseCode(code[1])));
  } else if (lines.slice(0, 2).every(isWholeLayout)) {
    throw severalLayouts();
  }
  return puzzleFrom(
    parseCells(lines.flatMap((line) => line.split('/')).filter((row) => !isBlank(row))),
  );
}

function isBlank(line: string): boolean {
  return /^[\s,;[\]]*$/.test(line);
}

/** Whether a line is a comment. `#` can also label a piece in a row. */
function isNote(line: string): boolean {
  return /^\s*#(\s|$)/.test(line) && !isRow(line.split('/')[0]);
}

function isRow(line: string): boolean {
  const cells = splitRow(line);
  return cells.length === BOARD.width && cells.every((cell) => [...cell].length === 1);
}

function isWholeLayout(line: string): boolean {
  // A short run of hex digits, such as the row ABBC, is a valid code only by accident.
  if (isRow(line) && findLevel(line) === undefined) return false;
  return !(orInputError(() => readLines([line])) instanceof InputError);
}

/** A title is one line too many that cannot be a row or a layout itself, unless it is a level's name. */
function hasTitle([first, ...rest]: readonly string[]): boolean {
  const wholeBelow = rest.length === 1 && isWholeLayout(rest[0]);
  if (rest.length !== BOARD.height && !wholeBelow) return false;
  const named = findLevel(first);
  if (named) return !wholeBelow || readLines(rest).layout === named.layout;
  return !isRow(first) && !isWholeLayout(first);
}
