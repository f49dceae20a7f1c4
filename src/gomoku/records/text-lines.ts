// The lines of the formats that are rows of numbers, as editors and spreadsheets save them.
import { quote } from '../../core/errors';
import { t } from '../../core/language';
import { someOf } from './stated';

const PLAIN_NUMBERS = /^\d{1,9}(?:,\d{1,9}){0,2}$/;
const LONGEST_LINE = 2000;
/** A format is recognised by this many of a file's first characters. */
const HEAD_LENGTH = 20_000;

export interface TextLine {
  /** The line's number in the file, counted from 1. */
  readonly number: number;
  readonly text: string;
}

/** Drops the quotes and empty cells that a spreadsheet adds. */
function tidied(line: string): string {
  const text = line.trim().slice(0, LONGEST_LINE).normalize('NFKC');
  return text
    .replace(/["\s]+/g, ' ')
    .replace(/ (?=[,;])/g, '')
    .replace(/(?<![,; ])[,; ]+$/, '')
    .trim();
}

/** The lines that hold anything. */
export function* linesOf(file: string): Generator<TextLine> {
  let number = 0;
  for (const [, whole] of file.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    const text = PLAIN_NUMBERS.test(whole) ? whole : whole && tidied(whole);
    if (text) yield { number, text };
  }
}

/** The first lines that hold anything but a comment. */
export function firstLinesOf(file: string): TextLine[] {
  const text = file.trimStart();
  const [restOfLine] = text.slice(HEAD_LENGTH, HEAD_LENGTH + LONGEST_LINE).split(/[\r\n]/, 1);
  return [...linesOf(text.slice(0, HEAD_LENGTH) + restOfLine)].filter((line) => !isComment(line));
}

export function isComment({ text }: TextLine): boolean {
  return /^(#|\/\/)/.test(text);
}

export function named({ number, text }: TextLine): string {
  return t`line ${number}, ${quote(text)}`;
}

export function passedOver(lines: readonly TextLine[]): string[] {
  return lines.length > 0 ? [t`Not understood, and passed over: ${someOf(lines.map(named))}.`] : [];
}
