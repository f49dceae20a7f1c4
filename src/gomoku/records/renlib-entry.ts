// One entry of a RenLib library. Its first byte is the point, as 16 * row + column with columns from 1, and its
// second holds flags. The texts that the flags announce follow, each padded to an even number of bytes.
import { InputError } from '../../core/errors';
import { t } from '../../core/language';
import { printable } from '../../core/text';
import { type Cell, PASS } from '../types';
import { type Encoding, UTF8 } from './encoding';

export const RENLIB_SIZE = 15;
export const SIGNATURE = [0xff, ...[...'RenLib'].map((letter) => letter.charCodeAt(0)), 0xff];
export const HEADER_BYTES = 20;

export const Flag = {
  HasSibling: 0x80,
  Leaf: 0x40,
  OldComment: 0x20,
  Marked: 0x10,
  Comment: 0x08,
  Start: 0x04,
  NoMove: 0x02,
  /** Two more bytes of flags follow, of which only the last bit is in use: it announces a label. */
  Extended: 0x01,
} as const;

const ANY_COMMENT = Flag.Comment | Flag.OldComment;

/** Old comments are Swedish seven-bit text, which has these letters in the place of ASCII's brackets. */
const SWEDISH: Readonly<Record<string, string>> = {
  '[': 'Ä',
  '\\': 'Ö',
  ']': 'Å',
  '{': 'ä',
  '|': 'ö',
  '}': 'å',
};

export interface Entry {
  readonly offset: number;
  /** Where the next entry begins. */
  readonly end: number;
  readonly at: Cell;
  readonly flags: number;
  readonly hasComment: boolean;
  readonly hasLabel: boolean;
}

export function cutShort(): InputError {
  return new InputError(t`The RenLib file ends before its tree does. It may have been cut short.`);
}

function hasLabel(bytes: Uint8Array, offset: number): boolean {
  return (bytes[offset + 1] & Flag.Extended) !== 0 && (bytes[offset + 3] & 1) !== 0;
}

export function hasUnknownFlags(bytes: Uint8Array, { offset, flags }: Entry): boolean {
  return (flags & Flag.Extended) !== 0 && (bytes[offset + 2] !== 0 || bytes[offset + 3] > 1);
}

function startOfTexts(bytes: Uint8Array, offset: number): number {
  return offset + (bytes[offset + 1] & Flag.Extended ? 4 : 2);
}

function endOfComment(bytes: Uint8Array, offset: number): number {
  const flags = bytes[offset + 1];
  const start = startOfTexts(bytes, offset);
  return flags & ANY_COMMENT ? endOfText(bytes, start, (flags & Flag.OldComment) !== 0) : start;
}

/** Where the next entry begins. This lies beyond the file if the entry is cut short. */
export function endOfEntry(bytes: Uint8Array, offset: number): number {
  const end = endOfComment(bytes, offset);
  return hasLabel(bytes, offset) ? endOfText(bytes, end, false) : end;
}

/** A text ends with a zero, and an old comment with a letter that has its top bit set. Either is then padded. */
function endOfText(bytes: Uint8Array, start: number, isOld: boolean): number {
  let last = start;
  while (last < bytes.length && (isOld ? bytes[last] < 0x80 : bytes[last] !== 0)) last++;
  return (last | 1) + 1;
}

export function entryAt(bytes: Uint8Array, offset: number): Entry {
  const end = endOfEntry(bytes, offset);
  if (end > bytes.length) throw cutShort();
  const flags = bytes[offset + 1];
  return {
    offset,
    end,
    at: cellAt(bytes, offset),
    flags,
    hasComment: (flags & ANY_COMMENT) !== 0,
    hasLabel: hasLabel(bytes, offset),
  };
}

function cellAt(bytes: Uint8Array, offset: number): Cell {
  if (bytes[offset] === 0) return PASS;
  const x = (bytes[offset] & 15) - 1;
  const y = bytes[offset] >> 4;
  if (x >= 0 && y < RENLIB_SIZE) return y * RENLIB_SIZE + x;
  throw new InputError(
    t`The RenLib file is damaged, or not for 15x15: byte ${offset} is no point of the board.`,
  );
}

/** Whether an entry's texts may have anything but ASCII, and so depend on the encoding. */
export function hasNonAsciiText(bytes: Uint8Array, { offset, end }: Entry): boolean {
  for (let at = startOfTexts(bytes, offset); at < end; at++) if (bytes[at] > 0x7f) return true;
  return false;
}

export function commentOf(
  bytes: Uint8Array,
  { offset, flags, hasComment }: Entry,
  encoding: Encoding,
): string {
  if (!hasComment) return '';
  const start = startOfTexts(bytes, offset);
  const text =
    flags & Flag.OldComment ? oldCommentAt(bytes, start) : textAt(bytes, start, encoding);
  // RenLib separates a comment's heading from its body with a backspace character.
  return text.replace('\b', '\n').trim();
}

export function labelOf(bytes: Uint8Array, entry: Entry, encoding: Encoding): string {
  return entry.hasLabel
    ? printable(textAt(bytes, endOfComment(bytes, entry.offset), encoding)).trim()
    : '';
}

function textAt(bytes: Uint8Array, start: number, encoding: Encoding): string {
  return encoding.decode(bytes.subarray(start, bytes.indexOf(0, start)));
}

function oldCommentAt(bytes: Uint8Array, start: number): string {
  const rest = bytes.subarray(start);
  const letters = rest.subarray(0, rest.findIndex((byte) => byte > 0x7f) + 1);
  return UTF8.decode(letters.map((byte) => byte & 0x7f)).replace(
    /[[\\\]{|}]/g,
    (mark) => SWEDISH[mark],
  );
}
